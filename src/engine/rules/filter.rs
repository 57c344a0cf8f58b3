//! What a board must have to be dealt: a 3BV within a range, a least efficiency, or both.

use std::fmt;
use std::num::NonZeroU16;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::narrow;

/// A filter asks for at least one thing. It is stored as text such as `3bv=130-140 efficiency=175`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct BoardFilter {
    bbbv: BbbvRange,
    efficiency: Option<Efficiency>,
}

/// Both ends belong to the range, and either may be open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct BbbvRange {
    least: NonZeroU16,
    most: NonZeroU16,
}

/// A board's 3BV over its fewest clicks, in whole percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Efficiency(NonZeroU16);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FilterError {
    #[error("a 3BV is a number from 1 to 65535 or a range, like 135, 130-140, 130- or -140")]
    Bbbv,
    #[error("an efficiency is a whole percentage from 100 to 700, like 175")]
    Efficiency,
    #[error("a filter is like 3bv=130-140 efficiency=175")]
    Notation,
}

impl BoardFilter {
    /// Returns `None` if neither is given.
    pub fn new(bbbv: Option<BbbvRange>, efficiency: Option<Efficiency>) -> Option<Self> {
        let bbbv = bbbv.unwrap_or(BbbvRange::ANY);
        (bbbv != BbbvRange::ANY || efficiency.is_some()).then_some(Self { bbbv, efficiency })
    }

    pub fn bbbv(self) -> Option<BbbvRange> {
        Some(self.bbbv).filter(|&range| range != BbbvRange::ANY)
    }

    /// The least efficiency, in percent.
    pub fn efficiency(self) -> Option<u32> {
        self.efficiency.map(|percent| percent.0.get().into())
    }

    pub fn allowed_bbbv(self) -> RangeInclusive<u32> {
        self.bbbv.least.get().into()..=self.bbbv.most.get().into()
    }

    /// The most clicks that a board of this 3BV may need.
    pub fn allowed_clicks(self, bbbv: u32) -> u32 {
        100 * bbbv / self.efficiency().unwrap_or(100)
    }
}

impl BbbvRange {
    const ANY: Self = Self { least: NonZeroU16::MIN, most: NonZeroU16::MAX };
}

impl Efficiency {
    /// Plain clicks give 100% on any board, and no click clears more than seven of its 3BV.
    const PERCENTS: RangeInclusive<u16> = 100..=700;
}

impl FromStr for BbbvRange {
    type Err = FilterError;

    /// Any dash, a tilde or dots may part the ends, in either order, and `130+` is `130-`.
    fn from_str(text: &str) -> Result<Self, FilterError> {
        let text = narrow(text).replace("...", "-").replace("..", "-");
        let marks = ['-', '‐', '‑', '–', '—', '−', '~', '〜', '…', '+'];
        let (from, to) = text.split_once(marks).unwrap_or((&text, &text));
        let end = |text: &str, open: NonZeroU16| match text.trim() {
            "" => Ok(open),
            number if number.starts_with('+') => Err(FilterError::Bbbv),
            number => number.parse().map_err(|_| FilterError::Bbbv),
        };
        let from = if from.trim() == "0" { "" } else { from };
        let (from, to) = (end(from, Self::ANY.least)?, end(to, Self::ANY.most)?);
        let range = Self { least: from.min(to), most: from.max(to) };
        if range == Self::ANY { Err(FilterError::Bbbv) } else { Ok(range) }
    }
}

impl fmt::Display for BbbvRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self { least, most } if least == most => write!(f, "{least}"),
            Self { least, most: NonZeroU16::MAX } => write!(f, "{least}+"),
            Self { least, most } => write!(f, "{least}-{most}"),
        }
    }
}

impl FromStr for Efficiency {
    type Err = FilterError;

    /// Reads `175` and `175%`, and the ratio `1.75` that the metrics show.
    fn from_str(text: &str) -> Result<Self, FilterError> {
        let text = narrow(text);
        let text = text.trim().trim_end_matches(['%', '+', ' ']);
        let digits = match text.split_once(['.', ',']) {
            Some((whole, part)) if whole.len() == 1 && part.len() <= 2 => {
                format!("{whole}{part:0<2}")
            }
            _ => text.into(),
        };
        let percent = digits.parse().ok().filter(|percent| Self::PERCENTS.contains(percent));
        percent.and_then(NonZeroU16::new).map(Self).ok_or(FilterError::Efficiency)
    }
}

impl fmt::Display for BoardFilter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bbbv = self.bbbv().map(|range| format!("3bv={range}"));
        let efficiency = self.efficiency().map(|percent| format!("efficiency={percent}"));
        write!(f, "{}", Vec::from_iter(bbbv.into_iter().chain(efficiency)).join(" "))
    }
}

impl FromStr for BoardFilter {
    type Err = FilterError;

    fn from_str(text: &str) -> Result<Self, FilterError> {
        let (mut bbbv, mut efficiency) = (None, None);
        for condition in text.split_whitespace() {
            match condition.split_once('=') {
                Some(("3bv", range)) => bbbv = Some(range.parse()?),
                Some(("efficiency", percent)) => efficiency = Some(percent.parse()?),
                _ => return Err(FilterError::Notation),
            }
        }
        Self::new(bbbv, efficiency).ok_or(FilterError::Notation)
    }
}

impl TryFrom<String> for BoardFilter {
    type Error = FilterError;

    fn try_from(text: String) -> Result<Self, FilterError> {
        text.parse()
    }
}

impl From<BoardFilter> for String {
    fn from(filter: BoardFilter) -> Self {
        filter.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_is_read_as_players_type_it() {
        let cases: [(&[&str], &str); 4] = [
            (&["130-140", " 130 – 140 ", "140—130", "130..140", "１３０～１４０"], "130-140"),
            (&["130-", "130+", "130–", "130..."], "130+"),
            (&["-140", "0-140", "1-140"], "1-140"),
            (&["135", "135-135"], "135"),
        ];
        for (texts, shown) in cases {
            for text in texts {
                assert_eq!(text.parse::<BbbvRange>().unwrap().to_string(), shown, "{text}");
            }
        }
        for text in ["", "-", "0", "1-", "5-0", "x", "1-2-3", "1--3", "1-+3", "13.5", "65536"] {
            assert_eq!(text.parse::<BbbvRange>(), Err(FilterError::Bbbv), "{text}");
        }
    }

    #[test]
    fn an_efficiency_is_a_percentage_or_a_ratio() {
        for text in ["170", "170%", " 170 % ", "170%+", "１７０％", "1.7", "1,70"] {
            assert_eq!(text.parse::<Efficiency>().unwrap().0.get(), 170, "{text}");
        }
        for text in ["", "%", "99", "701", "-175", "17.5", "175.5", "1.755", "x"] {
            assert_eq!(text.parse::<Efficiency>(), Err(FilterError::Efficiency), "{text}");
        }
    }

    #[test]
    fn a_filter_survives_as_text_and_always_asks_for_something() {
        for text in ["3bv=130-140 efficiency=175", "3bv=130+", "3bv=1", "efficiency=100"] {
            assert_eq!(text.parse::<BoardFilter>().unwrap().to_string(), text);
        }
        for text in ["", "175", "zini=3"] {
            assert_eq!(text.parse::<BoardFilter>(), Err(FilterError::Notation), "{text}");
        }
    }

    #[test]
    fn an_efficiency_is_never_reached_by_rounding() {
        let filter: BoardFilter = "efficiency=175".parse().unwrap();
        assert_eq!([174, 175, 176].map(|bbbv| filter.allowed_clicks(bbbv)), [99, 100, 100]);
    }
}
