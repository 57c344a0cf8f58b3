//! Child processes that do not outlive their test.

use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};

use tempfile::NamedTempFile;

use super::wait_for;

/// A running program, killed when dropped. A failing test prints its standard error.
pub struct Process {
    name: String,
    child: Child,
    // This is a file rather than a pipe, which would block the program once full.
    stderr: NamedTempFile,
}

impl Process {
    pub fn spawn(mut command: Command) -> Self {
        let name = command.get_program().display().to_string();
        let stderr = NamedTempFile::new().expect("a scratch file");
        // A shell's background job, or `nohup`, would pass on its deafness to these.
        let heed = || {
            // SAFETY, here and below: `signal` may be called between a fork and an exec.
            for signal in [libc::SIGINT, libc::SIGHUP] {
                unsafe { libc::signal(signal, libc::SIG_DFL) };
            }
            Ok(())
        };
        let child = unsafe { command.pre_exec(heed) }
            .stderr(stderr.reopen().expect("a scratch file"))
            .spawn()
            .unwrap_or_else(|error| panic!("cannot run {name} (is it installed?): {error}"));
        Self { name, child, stderr }
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Sends a signal, such as `TERM`.
    pub fn signal(&self, name: &str) {
        let script = format!("kill -s {name} {}", self.id());
        assert!(Command::new("sh").args(["-c", &script]).status().expect("a shell").success());
    }

    /// Kills it at once. A signal by name would wait for a shell to start.
    pub fn kill(&mut self) {
        self.child.kill().expect("a running program");
    }

    /// How the program ended, or `None` while it runs.
    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().expect("the status of a child")
    }

    #[track_caller]
    pub fn wait_for_exit(&mut self) -> ExitStatus {
        wait_for(&format!("{} to exit", self.name), || self.exit_status())
    }

    /// What the program has written to standard error so far.
    pub fn stderr(&self) -> String {
        let bytes = std::fs::read(self.stderr.path()).unwrap_or_default();
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
        if std::thread::panicking() {
            for line in self.stderr().lines() {
                eprintln!("[{}] {line}", self.name);
            }
        }
    }
}
