//! Sets of places near one number, and other sets that fit in a word.

/// Returns the indices of the bits that are set, from the lowest.
pub fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        lowest
    })
}

/// A set of places up to three cells from a centre: a byte for each column, a bit for each row.
pub type Stencil = u64;

pub const CENTRE: usize = 3 * 8 + 3;
/// The centre and the places that touch it.
pub const BLOCK: Stencil = 0x07_07_07 << (CENTRE - 9);
/// The places up to two cells from the centre, without it.
pub const VICINITY: Stencil = (0x1F_1F_1F_1F_1F << (CENTRE - 18)) & !(1 << CENTRE);

/// Returns the place that a bit stands for in a stencil around `centre`.
pub fn place(centre: usize, bit: usize, stride: usize) -> usize {
    centre + (bit / 8) * stride + bit % 8 - 3 * stride - 3
}

/// Shifts a stencil around the place at `bit` so that it lies around the centre.
pub fn seen_from_centre(stencil: Stencil, bit: usize) -> Stencil {
    stencil.rotate_left((bit + 64 - CENTRE) as u32)
}
