//! The counters in real screenshots.

use image::codecs::jpeg::JpegEncoder;
use image::imageops::FilterType;

use crate::corpus;
use crate::formats::position::read;

/// These games have a seven-segment counter.
const GAMES: [&str; 7] = [
    "arbiter",
    "freeminesweeper",
    "jsminesweeper",
    "minesweeper-online",
    "nholthaus",
    "other-classic",
    "windows-xp",
];

/// Counts the totals that are read from those pictures that `copy` returns. None may be wrong.
fn totals_read(copy: impl Fn(Vec<u8>) -> Option<Vec<u8>>) -> usize {
    let mut count = 0;
    for truth in corpus::lines("pictures/truth.jsonl") {
        let name = truth["file"].as_str().unwrap();
        if GAMES.iter().any(|game| name.starts_with(game))
            && let Some(bytes) = copy(std::fs::read(corpus::path("pictures").join(name)).unwrap())
            && let Some(mines) = read(&bytes).ok().and_then(|sketch| sketch.mines)
        {
            assert_eq!(truth["mines"], mines, "{name}");
            count += 1;
        }
    }
    count
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs SUREFOOT_CORPUS")]
fn rescaled_and_compressed_copies_give_the_true_total_or_none() {
    let count = totals_read(|bytes| {
        let picture = image::load_from_memory(&bytes).ok().filter(|it| it.width() < 300)?;
        let scaled = picture.resize(picture.width() * 6 / 7, u32::MAX, FilterType::Triangle);
        let mut jpeg = Vec::new();
        JpegEncoder::new_with_quality(&mut jpeg, 80).encode_image(&scaled.into_rgb8()).unwrap();
        Some(jpeg)
    });
    assert!(count >= 5, "{count}");
}
