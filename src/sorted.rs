//! Lists that are kept in order as they grow.
//!
//! The standard sorts and ordered maps compile to several kilobytes for each type that they are used with. The lists
//! in the page's wasm are short, and this is all that they need.

/// Inserts `item` after all those whose keys are not greater.
pub fn insert_by<T, K: Ord>(list: &mut Vec<T>, item: T, key: impl Fn(&T) -> K) {
    let wanted = key(&item);
    list.insert(list.partition_point(|earlier| key(earlier) <= wanted), item);
}

/// Inserts `item` unless it is there already, and says whether it did.
pub fn insert_new<T: Ord>(list: &mut Vec<T>, item: T) -> bool {
    list.binary_search(&item).map_err(|index| list.insert(index, item)).is_err()
}
