//! Windows says 0 or 1 Hz for "the hardware's default", as virtual and remote displays do. Slint
//! divides by that to pace its pictures, and has no setting that stops it. So the linker is given
//! a stand-in for the one function through which winit asks.

use windows_sys::Win32::Graphics::Gdi::{DEVMODEW, EnumDisplaySettingsW};
use windows_sys::core::{BOOL, PCWSTR};

const USUAL_HERTZ: u32 = 60;

/// A call to a DLL goes by the function's name or through this pointer, as the toolchain pleases.
/// With both defined here, the linker takes neither from a library.
#[used]
#[unsafe(export_name = "__imp_EnumDisplaySettingsExW")]
static STAND_IN: unsafe extern "system" fn(PCWSTR, u32, *mut DEVMODEW, u32) -> BOOL = display_mode;

/// winit passes no flags, and without them the two functions are the same.
#[unsafe(export_name = "EnumDisplaySettingsExW")]
unsafe extern "system" fn display_mode(
    device: PCWSTR,
    number: u32,
    mode: *mut DEVMODEW,
    _flags: u32,
) -> BOOL {
    // SAFETY: the caller keeps the contract of the function that this stands in for.
    unsafe {
        let found = EnumDisplaySettingsW(device, number, mode);
        if found != 0 && (*mode).dmDisplayFrequency <= 1 {
            (*mode).dmDisplayFrequency = USUAL_HERTZ;
        }
        found
    }
}
