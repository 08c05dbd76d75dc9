//! Sees that no pupil's process outlives the command.

use std::sync::atomic::{AtomicBool, Ordering};

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Whether the command has been asked to stop, as by Ctrl+C.
pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Ordering::Relaxed)
}

pub struct CleanUp;

impl CleanUp {
    pub fn start() -> Self {
        // A program is in a process group of its own, so Ctrl+C does not reach it. Setting the
        // handler fails only if it has been set before.
        let _ = ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed));
        // A process that leaves its group then becomes our child when its parent ends.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        Self
    }
}

#[cfg(target_os = "linux")]
impl Drop for CleanUp {
    fn drop(&mut self) {
        use rustix::process::{Pid, Signal, WaitOptions, getpid, kill_process, waitpid};
        let own = getpid().as_raw_nonzero().get();
        let first_child = || {
            let mut all =
                procfs::process::all_processes().ok()?.filter_map(|one| one.ok()?.stat().ok());
            Pid::from_raw(all.find(|stat| stat.ppid == own)?.pid)
        };
        while let Some(child) = first_child()
            && kill_process(child, Signal::KILL).is_ok()
            && waitpid(Some(child), WaitOptions::empty()).is_ok()
        {}
    }
}
