//! Vectors of 32-bit words, as wide as the processor has them.

use std::ops::{Add, BitAnd, BitOr, BitXor, Sub};

use wide::u32x4;

/// A vector that holds, for each of a few digits, one word for each of the three bands.
///
/// It must be laid out as `[u32; WORDS]`, which is the promise that makes the trait unsafe.
#[expect(clippy::missing_safety_doc, reason = "the promise is stated above")]
pub unsafe trait Lanes:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Add<Output = Self> + Sub<Output = Self>
{
    const WORDS: usize;
    /// How many digits it holds.
    const DIGITS: usize;
    /// How many words apart they are.
    const STRIDE: usize;

    fn splat(word: u32) -> Self;
    fn left(self, bits: u32) -> Self;
    fn right(self, bits: u32) -> Self;
    fn is_zero(self) -> bool;
    /// Each word is replaced by the same digit's word for the next band, round and round.
    fn next_band(self) -> Self;
    /// Each word is replaced by the same band's word for the digit `ahead` further on, round and round.
    fn later_digit(self, ahead: usize) -> Self;

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self & (other ^ Self::splat(u32::MAX))
    }

    #[inline(always)]
    fn words(vectors: &[Self]) -> &[u32] {
        // SAFETY: an implementation promises this layout.
        unsafe { std::slice::from_raw_parts(vectors.as_ptr().cast(), vectors.len() * Self::WORDS) }
    }

    #[inline(always)]
    fn words_mut(vectors: &mut [Self]) -> &mut [u32] {
        // SAFETY: an implementation promises this layout.
        unsafe { std::slice::from_raw_parts_mut(vectors.as_mut_ptr().cast(), vectors.len() * Self::WORDS) }
    }
}

/// What every target has: SSE2, NEON, WebAssembly's SIMD128, or plain words.
// SAFETY: `u32x4` is four words.
unsafe impl Lanes for u32x4 {
    const WORDS: usize = 4;
    const DIGITS: usize = 1;
    const STRIDE: usize = 4;

    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self::new([word; 4])
    }

    #[inline(always)]
    fn left(self, bits: u32) -> Self {
        self << bits
    }

    #[inline(always)]
    fn right(self, bits: u32) -> Self {
        self >> bits
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.to_array() == [0; 4]
    }

    #[inline(always)]
    fn next_band(self) -> Self {
        let [top, middle, bottom, spare] = self.to_array();
        Self::new([middle, bottom, top, spare])
    }

    #[inline(always)]
    fn later_digit(self, _: usize) -> Self {
        self
    }
}

/// Methods of these types may be called only where their instructions have been detected.
#[cfg(target_arch = "x86_64")]
pub mod x86 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::*;

    /// For each number of digits and of bands to turn by, where each word comes from. Spare words stay put.
    const fn orders<const WORDS: usize, const DIGITS: usize>(stride: usize) -> [[[u32; WORDS]; 2]; DIGITS] {
        let mut orders = [[[0; WORDS]; 2]; DIGITS];
        let mut n = 0;
        while n < DIGITS * 2 * WORDS {
            let (digits, bands, word) = (n / WORDS / 2, n / WORDS % 2, n % WORDS);
            let (digit, band) = (word / stride, word % stride);
            let turned = (digit + digits) % DIGITS * stride + (band + bands) % 3;
            orders[digits][bands][word] = if digit < DIGITS && band < 3 { turned } else { word } as u32;
            n += 1;
        }
        orders
    }

    /// Defines a vector from its type, its shape and its instructions.
    macro_rules! vector {
        (
            $name:ident($raw:ty), $words:literal words, $digits:literal digits, $stride:literal apart,
            $($op:ident $method:ident $instruction:ident),*;
            $splat:ident, $left:ident, $right:ident, |$v:ident, $order:ident| $permute:expr, $is_zero:expr
        ) => {
            #[derive(Clone, Copy)]
            #[repr(transparent)]
            pub struct $name($raw);

            $(impl $op for $name {
                type Output = Self;
                #[inline(always)]
                fn $method(self, other: Self) -> Self {
                    // SAFETY: the instructions have been detected.
                    Self(unsafe { $instruction(self.0, other.0) })
                }
            })*

            impl $name {
                /// Takes each word from so many digits and bands further on.
                #[inline(always)]
                fn turned(self, digits: usize, bands: usize) -> Self {
                    let order = const { orders::<$words, $digits>($stride) }[digits][bands];
                    // SAFETY: the sizes agree, and the instructions have been detected.
                    unsafe {
                        let ($v, $order) = (self.0, transmute::<[u32; $words], $raw>(order));
                        Self($permute)
                    }
                }
            }

            // SAFETY: it is a register of `$words` words. Each method needs only the detected instructions.
            unsafe impl Lanes for $name {
                const WORDS: usize = $words;
                const DIGITS: usize = $digits;
                const STRIDE: usize = $stride;

                #[inline(always)]
                fn splat(word: u32) -> Self {
                    Self(unsafe { $splat(word.cast_signed()) })
                }

                #[inline(always)]
                fn left(self, bits: u32) -> Self {
                    Self(unsafe { $left(self.0, Self::splat(bits).0) })
                }

                #[inline(always)]
                fn right(self, bits: u32) -> Self {
                    Self(unsafe { $right(self.0, Self::splat(bits).0) })
                }

                #[inline(always)]
                fn is_zero(self) -> bool {
                    let $v = self.0;
                    unsafe { $is_zero }
                }

                #[inline(always)]
                fn next_band(self) -> Self {
                    self.turned(0, 1)
                }

                #[inline(always)]
                fn later_digit(self, ahead: usize) -> Self {
                    self.turned(ahead, 0)
                }
            }
        };
    }

    vector! {
        Avx2(__m256i), 8 words, 2 digits, 4 apart,
        BitAnd bitand _mm256_and_si256, BitOr bitor _mm256_or_si256, BitXor bitxor _mm256_xor_si256,
        Add add _mm256_add_epi32, Sub sub _mm256_sub_epi32;
        _mm256_set1_epi32, _mm256_sllv_epi32, _mm256_srlv_epi32,
        |v, order| _mm256_permutevar8x32_epi32(v, order), _mm256_testz_si256(v, v) != 0
    }

    vector! {
        Avx512(__m512i), 16 words, 5 digits, 3 apart,
        BitAnd bitand _mm512_and_si512, BitOr bitor _mm512_or_si512, BitXor bitxor _mm512_xor_si512,
        Add add _mm512_add_epi32, Sub sub _mm512_sub_epi32;
        _mm512_set1_epi32, _mm512_sllv_epi32, _mm512_srlv_epi32,
        |v, order| _mm512_permutexvar_epi32(order, v), _mm512_test_epi32_mask(v, v) == 0
    }
}
