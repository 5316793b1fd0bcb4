//! A board's quick answers are set against slow ones, worked out from its cells alone.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use super::*;

fn assert_consistent<W: Width>(board: &Board<W>) {
    let layout = board.layout();
    let live = |rule| layout.members(rule).filter(|&member| board.is_live(member)).collect::<Vec<_>>();
    let mut singles = Vec::new();
    for &rule in layout.rules() {
        assert_eq!(board.live_in(rule).collect::<Vec<_>>(), live(rule));
        assert_eq!(board.count(rule), live(rule).len());
        assert_eq!(board.live_in_any(&[rule]), live(rule).into_iter().collect());
        if let [only] = live(rule)[..]
            && board.open().contains(only.cell)
        {
            singles.push((rule, only));
        }
    }
    assert_eq!(board.singles(0..layout.rules().len()).collect::<Vec<_>>(), singles);
    let (naked, hidden): (Vec<_>, Vec<_>) = singles.iter().partition(|(rule, _)| rule.cell().is_some());
    assert_eq!(board.first_single(layout.cell_rules()), naked.first().copied());
    assert_eq!(board.first_single(layout.house_rules()), hidden.first().copied());
    assert_eq!(board.is_dead(), layout.rules().iter().any(|&rule| live(rule).is_empty()));
    assert!(layout.houses().all(|house| board.vacancies(house) == (board.open() & board.house(house)).len()));
    let nearly_full = layout.houses().filter(|&house| board.vacancies(house) == 1);
    assert!(board.nearly_full_houses().eq(nearly_full));
    for crossing in layout.crossings() {
        let is_locked = |&digit: &Digit| {
            let (from, into) = (board.places_in(crossing.from, digit), board.places_in(crossing.into, digit));
            from.len() > 1 && from.is_subset(into) && from != into
        };
        assert_eq!(board.locked_digits(crossing), layout.digits().filter(is_locked).collect());
    }
}

#[test]
fn a_board_keeps_its_tables_in_step() {
    use Variant::*;
    let mut random = rand_pcg::Pcg32::seed_from_u64(1);
    for (size, variant) in [(4, Classic), (6, Classic), (9, Classic), (9, X), (9, Windoku), (9, Samurai), (25, X)] {
        let layout = Layout::new(size, variant, None).unwrap();
        with_width!(layout, W => {
            let mut board = Board::<W>::new(&layout);
            while let Some(&chosen) = board.candidates().to_vec().choose(&mut random) {
                board.assume(Assumption { placement: chosen, holds: random.random() });
                if random.random_range(0..size * size) < 16 {
                    let filled: Vec<_> = layout.cells().map(|cell| board.filled(cell)).collect();
                    assert_consistent(&board);
                    assert_consistent(&Board::<W>::with_digits(&layout, &filled));
                }
            }
        });
    }
}
