//! Memory and CPU use, from `/proc`.

use std::fs;
use std::os::fd::AsRawFd;
use std::thread;
use std::time::Duration;

use super::desktop::Process;

pub fn pss_mb(process: &Process) -> f64 {
    megabytes(process, "smaps_rollup", "Pss:")
}

pub fn peak_rss_mb(process: &Process) -> f64 {
    megabytes(process, "status", "VmHWM:")
}

/// Waits for `period` and returns the share of one core that the process used meanwhile.
pub fn cpu_percent(process: &Process, period: Duration) -> f64 {
    let before = cpu_seconds(process);
    thread::sleep(period);
    100.0 * (cpu_seconds(process) - before) / period.as_secs_f64()
}

pub fn load_average() -> String {
    let text = fs::read_to_string("/proc/loadavg").unwrap_or_default();
    text.split(' ').next().unwrap_or_default().to_owned()
}

/// The CPU time of all its threads. `/proc` would round that to 10 ms.
fn cpu_seconds(process: &Process) -> f64 {
    let (mut clock, mut time) = (0, libc::timespec { tv_sec: 0, tv_nsec: 0 });
    // SAFETY: each call writes only to the value that it is given.
    let is_read = unsafe {
        libc::clock_getcpuclockid(process.id() as i32, &mut clock) == 0
            && libc::clock_gettime(clock, &mut time) == 0
    };
    assert!(is_read, "the program should still be running");
    time.tv_sec as f64 + time.tv_nsec as f64 / 1e9
}

fn megabytes(process: &Process, file: &str, label: &str) -> f64 {
    let text = read(process, file);
    let mut from_label = text.split_whitespace().skip_while(|&word| word != label);
    let kib = from_label.nth(1).unwrap_or_else(|| panic!("no {label} in {file}"));
    number(kib) * 1024.0 / 1e6
}

fn number(text: &str) -> f64 {
    text.parse().expect("a number")
}

fn read(process: &Process, file: &str) -> String {
    fs::read_to_string(format!("/proc/{}/{file}", process.id())).expect("a running process")
}

/// Has the kernel read a program anew, as after a restart. One that was just written is cached in
/// larger pieces, of which a process maps more.
pub fn drop_from_cache(program: &str) {
    let file = fs::File::open(program).expect("a readable program");
    file.sync_all().expect("a synced program");
    // SAFETY: the file is open, and the advice changes nothing in it.
    unsafe { libc::posix_fadvise(file.as_raw_fd(), 0, 0, libc::POSIX_FADV_DONTNEED) };
}
