//! The board and the marks of each worked example. `ui/path/lesson-texts.slint` has a text for each step.

use super::Lesson;
use Stroke::*;

/// What a step does to some cells, which are named as on a chessboard, but from the top left.
#[derive(Clone, Copy)]
pub enum Stroke {
    Frame(&'static str),
    Dot(&'static str),
    Flag(&'static str),
    Tick(&'static str),
    Open(&'static str),
    WrongFlag(&'static str),
    Explode(&'static str),
    Reduce(&'static str),
}

pub struct Script {
    /// A digit is an open cell, `.` a covered safe one, `*` a hidden mine and `F` a flagged one.
    pub rows: &'static [&'static str],
    pub steps: &'static [&'static [Stroke]],
}

pub fn of(lesson: Lesson) -> Script {
    match lesson {
        Lesson::Full => FULL,
        Lesson::Satisfied => SATISFIED,
        Lesson::Chording => CHORDING,
        Lesson::Opening => OPENING,
        Lesson::OneOne => ONE_ONE,
        Lesson::OneTwo => ONE_TWO,
        Lesson::OneTwoOne => ONE_TWO_ONE,
        Lesson::OneTwoTwoOne => ONE_TWO_TWO_ONE,
        Lesson::Reduction => REDUCTION,
        Lesson::FiftyFifty => FIFTY_FIFTY,
        Lesson::Guess => GUESS,
        Lesson::Pair => PAIR,
        Lesson::Chain => CHAIN,
        Lesson::Count => COUNT,
    }
}

const FULL: Script = Script {
    rows: &["..102*.", ".*102*.", "1110111", "0000000"],
    steps: &[
        &[Frame("c3")],
        &[Frame("c3"), Dot("b2")],
        &[Frame("c3"), Flag("b2")],
        &[Frame("e1"), Dot("f1 f2")],
        &[Frame("e1"), Flag("f1 f2")],
    ],
};

const SATISFIED: Script = Script {
    rows: &["..102F.", ".F102F.", "1110111", "0000000"],
    steps: &[
        &[Frame("c2")],
        &[Frame("c2"), Dot("b1")],
        &[Frame("c2"), Tick("b1")],
        &[Frame("b3"), Tick("a2")],
        &[Open("b1 a2")],
    ],
};

const CHORDING: Script = Script {
    rows: &["......", ".F11*.", "111111", "000000"],
    steps: &[
        &[Frame("c2"), Dot("b1 c1 d1")],
        &[Frame("c2"), Open("b1 c1 d1")],
        &[Frame("c2")],
        &[Frame("d2"), WrongFlag("e1")],
        &[Frame("d2"), WrongFlag("e1"), Explode("e2")],
        &[Frame("d3"), Flag("e2")],
    ],
};

const OPENING: Script = Script {
    rows: &[
        ".........",
        ".*.......",
        "....*....",
        "..*......",
        ".....*..*",
        "*......*.",
        "...*.....",
        ".*....*..",
        ".........",
    ],
    steps: &[
        &[],
        &[Frame("e5"), Dot("d4 e4 f4 d5 f5 d6 e6 f6")],
        &[Frame("a1"), Dot("b1 a2 b2")],
        &[Open("a1"), Frame("a1"), Dot("b1 a2 b2")],
        &[Frame("i1")],
        &[Open("i1")],
    ],
};

const ONE_ONE: Script = Script {
    rows: &["..*..", "*..*.", "11111", "00000"],
    steps: &[
        &[Frame("a3"), Dot("a2 b2")],
        &[Frame("b3"), Dot("a2 b2")],
        &[Frame("b3"), Dot("a2 b2"), Tick("c2")],
        &[Frame("a3 b3")],
    ],
};

const ONE_TWO: Script = Script {
    rows: &[".*....", "*..***", "111232", "000000"],
    steps: &[
        &[Frame("c3 d3")],
        &[Frame("c3"), Dot("c2 d2")],
        &[Frame("d3"), Dot("c2 d2"), Flag("e2")],
        &[Frame("c3 d3"), Dot("c2 d2")],
        &[Frame("c3"), Dot("c2 d2"), Tick("b2")],
    ],
};

const ONE_TWO_ONE: Script = Script {
    rows: &["*....", ".*.*.", "11211", "00000"],
    steps: &[
        &[Frame("b3 c3 d3")],
        &[Frame("b3"), Dot("b2 c2")],
        &[Frame("c3"), Dot("b2 c2"), Flag("d2")],
        &[Frame("c3 d3"), Dot("c2 d2"), Flag("b2")],
        &[Frame("b3 d3"), Tick("a2 c2 e2")],
        &[Frame("b3 c3 d3")],
    ],
};

const ONE_TWO_TWO_ONE: Script = Script {
    rows: &[".*......", "*..**..*", "11122111", "00000000"],
    steps: &[
        &[Frame("c3 d3 e3 f3")],
        &[Frame("c3"), Dot("c2 d2")],
        &[Frame("d3"), Dot("c2 d2"), Flag("e2")],
        &[Frame("e3 f3"), Dot("e2 f2"), Flag("d2")],
        &[Frame("c3 f3"), Tick("b2 c2 f2 g2")],
        &[Frame("c3 d3 e3 f3")],
    ],
};

const REDUCTION: Script = Script {
    rows: &["....*", ".*.*.", "12321", "01F10", "01110"],
    steps: &[
        &[Frame("b3 c3 d3")],
        &[Frame("b3 c3 d3")],
        &[Frame("b3 c3 d3"), Reduce("b3 c3 d3")],
        &[Frame("b3 d3"), Reduce("b3 c3 d3"), Flag("b2 d2")],
        &[Frame("b3 d3"), Reduce("b3 c3 d3"), Tick("a2 c2 e2")],
        &[Frame("b3 c3 d3")],
    ],
};

const FIFTY_FIFTY: Script = Script {
    rows: &["*.F...*", "13F..*.", "0111111", "0000000"],
    steps: &[
        &[Frame("a2"), Dot("a1 b1")],
        &[Frame("b2"), Dot("a1 b1")],
        &[Frame("c1 c2"), Dot("a1 b1")],
        &[Dot("a1 b1")],
        &[Dot("a1 b1")],
    ],
};

const GUESS: Script = Script {
    rows: &["2*.....", ".*.*..*", "*...1..", ".*....*", "*.**.*."],
    steps: &[
        &[],
        &[Frame("a1"), Dot("b1 a2 b2")],
        &[Frame("e3"), Dot("d2 e2 f2 d3 f3 d4 e4 f4")],
        &[Dot("a4 b4 a5 b5")],
        &[Frame("e3"), Dot("d2 e2 f2 d3 f3 d4 e4 f4")],
        &[Frame("a1 e3")],
    ],
};

const PAIR: Script = Script {
    rows: &[".1.4*.", "..***.", ".....*"],
    steps: &[
        &[Frame("b1 d1"), Dot("c1 c2")],
        &[Frame("b1"), Dot("c1 c2")],
        &[Frame("d1"), Dot("c1 c2"), Flag("d2 e1 e2")],
        &[Frame("b1 d1"), Dot("c1 c2")],
        &[Frame("b1"), Dot("c1 c2"), Tick("a1 a2 b2")],
    ],
};

const CHAIN: Script = Script {
    rows: &["1*2.1..", "2.3*...", "*..*.*."],
    steps: &[
        &[Frame("a1"), Dot("b1 b2")],
        &[Frame("c1"), Dot("b1 b2")],
        &[Frame("c1"), Dot("d1 d2")],
        &[Frame("e1"), Dot("d1 d2")],
        &[Frame("e1"), Dot("d1 d2"), Tick("e2 f1 f2")],
        &[Frame("a1 c1 e1")],
    ],
};

const COUNT: Script = Script {
    rows: &[".....", "*..*.", "11111", "00000"],
    steps: &[
        &[],
        &[Frame("a3"), Dot("a2 b2")],
        &[Frame("a3 e3"), Dot("a2 b2 d2 e2")],
        &[Dot("a2 b2 d2 e2")],
        &[Dot("a2 b2 d2 e2"), Tick("a1 b1 c1 d1 e1 c2")],
    ],
};
