//! The window's template for each error. An error's own English is only for the terminal.

use std::path::Path;

use engine::formats::{
    HexFlaw, Inconsistency, Limit, LinkFlaw, ReadError, UnsupportedMode, WriteError,
};
use markup::Refusals;
use slint::SharedString;

use super::Wording;
use crate::store::{Cause, ImportError, ZIP_RATIO};

impl Wording {
    /// Says why a file was not opened.
    pub fn refusal(&self, path: &Path, error: &ImportError) -> SharedString {
        let say = self.global::<Refusals>();
        say.invoke_not_opened(path.display().to_string().into(), import_error(&say, error))
    }

    /// Says why a pasted board was not read.
    pub fn text_refusal(&self, error: ReadError) -> SharedString {
        let say = self.global::<Refusals>();
        say.invoke_board_not_read(read_error(&say, &error))
    }

    /// Says why the system did not write a file.
    pub fn write_failure(&self, cause: Cause) -> SharedString {
        self.global::<Refusals>().invoke_not_written(self.cause(cause))
    }

    /// Says why a game cannot be written in the format that was asked for.
    pub fn write_refusal(&self, error: &WriteError) -> SharedString {
        let say = self.global::<Refusals>();
        say.invoke_not_written(match error {
            WriteError::NoExtension => say.invoke_no_extension(),
            WriteError::Format(extension) => {
                say.invoke_format(extension.escape_debug().to_string().into())
            }
            WriteError::NoLayout => say.invoke_no_layout(),
            WriteError::NoMoves => say.invoke_no_moves(),
            WriteError::TooLargeToAnimate { cells } => {
                say.invoke_too_large_to_animate(*cells as i32)
            }
            WriteError::TooLongToAnimate { minutes } => {
                say.invoke_too_long_to_animate(*minutes as i32)
            }
        })
    }

    /// Words a cause as a clause that can end a sentence.
    pub fn cause(&self, cause: Cause) -> SharedString {
        system_cause(&self.global(), cause)
    }
}

fn system_cause(say: &Refusals, cause: Cause) -> SharedString {
    match cause {
        Cause::DiskFull => say.invoke_disk_full(),
        Cause::NoPermission => say.invoke_no_permission(),
        Cause::ReadOnly => say.invoke_read_only(),
        Cause::Missing => say.invoke_missing(),
        Cause::IsFolder => say.invoke_is_folder(),
        Cause::FileInTheWay => say.invoke_file_in_the_way(),
        Cause::NotPlainFile => say.invoke_not_plain_file(),
        Cause::Locked => say.invoke_locked(),
        Cause::TooManyWindows => say.invoke_too_many_windows(),
        Cause::NewerHistory => say.invoke_newer_history(),
        Cause::CannotSetAside => say.invoke_cannot_set_aside(),
        Cause::Other { code: None } => say.invoke_other(),
        // Slint would round a large code if it were passed as a number.
        Cause::Other { code: Some(code) } => say.invoke_other_with_code(code.to_string().into()),
    }
}

/// Words an error as a clause that can end a sentence.
pub fn import_error(say: &Refusals, error: &ImportError) -> SharedString {
    match *error {
        ImportError::Unreadable(ref failure) => system_cause(say, failure.cause),
        ImportError::Format(ref error) => read_error(say, error),
        ImportError::NoSuchGame { number, count } => {
            say.invoke_no_such_game(clamped(number), clamped(count))
        }
        ImportError::IsABackup => say.invoke_is_a_backup(),
        ImportError::ZipDamaged => say.invoke_zip_damaged(),
        ImportError::ZipLimit => {
            let ratio = ZIP_RATIO as i32;
            say.invoke_zip_limit(ratio)
        }
        ImportError::ZipMethod => say.invoke_zip_method(),
    }
}

/// A number that the player typed may not fit the markup's integers.
fn clamped(number: usize) -> i32 {
    i32::try_from(number).unwrap_or(i32::MAX)
}

fn read_error(say: &Refusals, error: &ReadError) -> SharedString {
    match *error {
        ReadError::Empty => say.invoke_empty(),
        ReadError::Foreign => say.invoke_foreign(),
        ReadError::CutOff => say.invoke_cut_off(),
        ReadError::Inconsistent(flaw) => say.invoke_inconsistent(inconsistency(say, flaw)),
        ReadError::BadLine(line) => say.invoke_bad_line(line as i32),
        ReadError::UnsupportedVersion { format, version } => {
            say.invoke_unsupported_version(format.into(), version.into())
        }
        ReadError::UnsupportedMode(mode) => say.invoke_unsupported_mode(mode_name(say, mode)),
        ReadError::Beyond(limit) => beyond(say, limit),
        ReadError::BadLink(flaw) => say.invoke_bad_link(link_flaw(say, flaw)),
        ReadError::BadHex(flaw) => say.invoke_bad_hex(hex_flaw(say, flaw)),
        ReadError::BadGrid(ref flaw) => super::positions::cause(say, flaw),
        ReadError::IsPosition => say.invoke_is_position(),
        ReadError::OnlineGame => say.invoke_online_game(),
        ReadError::WebAddress => say.invoke_web_address(),
        ReadError::MinesweeperX => say.invoke_minesweeper_x(),
    }
}

fn beyond(say: &Refusals, limit: Limit) -> SharedString {
    let most = limit.most() as i32;
    match limit {
        Limit::Bytes => say.invoke_bytes(most),
        Limit::Events => say.invoke_events(most),
        Limit::Time => say.invoke_time(most),
        Limit::Side => say.invoke_side(most),
        Limit::CellPixels => say.invoke_cell_pixels(most),
    }
}

fn inconsistency(say: &Refusals, flaw: Inconsistency) -> SharedString {
    match flaw {
        Inconsistency::NoCells => say.invoke_no_cells(),
        Inconsistency::NoCellSize => say.invoke_no_cell_size(),
        Inconsistency::MineCountDiffers => say.invoke_mine_count_differs(),
        Inconsistency::MineOutside => say.invoke_mine_outside(),
        Inconsistency::MineTwice => say.invoke_mine_twice(),
        Inconsistency::TooManyMines => say.invoke_too_many_mines(),
        Inconsistency::TrailingBytes => say.invoke_trailing_bytes(),
        Inconsistency::FlagOutside => say.invoke_flag_outside(),
        Inconsistency::UnknownEvent => say.invoke_unknown_event(),
        Inconsistency::FalseWin => say.invoke_false_win(),
        Inconsistency::ShortSection => say.invoke_short_section(),
        Inconsistency::MemberNotEvf => say.invoke_member_not_evf(),
        Inconsistency::MemberZeros => say.invoke_member_zeros(),
        Inconsistency::BadNumber => say.invoke_bad_number(),
        Inconsistency::BadOption => say.invoke_bad_option(),
        Inconsistency::BadLives => say.invoke_bad_lives(),
        Inconsistency::RowWidthDiffers => say.invoke_row_width_differs(),
        Inconsistency::TooFewRows => say.invoke_too_few_rows(),
        Inconsistency::TooManyRows => say.invoke_too_many_rows(),
        Inconsistency::BadGridSign => say.invoke_bad_grid_sign(),
    }
}

fn mode_name(say: &Refusals, mode: UnsupportedMode) -> SharedString {
    match mode {
        UnsupportedMode::Recursive => say.invoke_recursive(),
        UnsupportedMode::FreePlay => say.invoke_free_play(),
        UnsupportedMode::Marathon => say.invoke_marathon(),
        UnsupportedMode::SeveralBoards => say.invoke_several_boards(),
        UnsupportedMode::DealtAgain => say.invoke_dealt_again(),
        UnsupportedMode::Unknown => say.invoke_unknown(),
    }
}

fn link_flaw(say: &Refusals, flaw: LinkFlaw) -> SharedString {
    match flaw {
        LinkFlaw::NoMines => say.invoke_no_mines(),
        LinkFlaw::NoSize => say.invoke_no_size(),
        LinkFlaw::SecondBoard => say.invoke_second_board(),
        LinkFlaw::BadCharacter => say.invoke_bad_character(),
        LinkFlaw::BadSize => say.invoke_bad_size(),
        LinkFlaw::TooShort => say.invoke_too_short(),
        LinkFlaw::TooLong => say.invoke_too_long(),
    }
}

fn hex_flaw(say: &Refusals, flaw: HexFlaw) -> SharedString {
    match flaw {
        HexFlaw::HalfByte => say.invoke_half_byte(),
        HexFlaw::StrayCharacter => say.invoke_stray_character(),
        HexFlaw::MinesCutOff => say.invoke_mines_cut_off(),
        HexFlaw::Board(flaw) => inconsistency(say, flaw),
    }
}
