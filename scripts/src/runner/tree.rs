//! A program and all its descendants: what they use, and how to be rid of them.
//!
//! While they run they are seen through Linux's `/proc`. Without it only the process group is
//! killed, and usage is known only at the end.

use libc::pid_t;
use std::os::unix::process::ExitStatusExt;
use std::process::{self, Child, ExitStatus};
use std::time::Duration;
use std::{fs, io, mem};

/// Makes this process the parent of each descendant whose own parent ends, so that none escapes.
pub fn adopt_orphans() {
    // SAFETY: the call takes no pointers.
    #[cfg(target_os = "linux")]
    unsafe {
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1)
    };
}

pub struct Tree {
    root: pid_t,
    status: Option<ExitStatus>,
    cpu_of_the_dead: Duration,
    pub cpu: Duration,
    pub peak_kb: u64,
}

pub struct Look {
    /// Whether some thread runs, or waits only for a processor or the disk.
    pub is_awake: bool,
}

impl Tree {
    /// `root` must lead a process group, and be the only child of this process.
    pub fn new(root: Child) -> Self {
        let (root, zero) = (root.id() as pid_t, Duration::ZERO);
        Tree { root, status: None, cpu_of_the_dead: zero, cpu: zero, peak_kb: 0 }
    }

    pub fn root_has_ended(&mut self) -> bool {
        while self.reap(-1, libc::WNOHANG) {}
        self.status.is_some()
    }

    /// Brings `cpu` and `peak_kb` up to date.
    pub fn look(&mut self) -> Look {
        // SAFETY: the calls take no pointers.
        let [page, ticks_a_second] = [libc::_SC_PAGESIZE, libc::_SC_CLK_TCK]
            .map(|name| unsafe { libc::sysconf(name) } as u64);
        let (mut ticks, mut pages, mut is_awake) = (0, 0, false);
        let mut unvisited = children(process::id() as pid_t);
        while let Some(process) = unvisited.pop() {
            // Fields 14 to 17 and 24 in proc_pid_stat(5): CPU times and resident pages.
            let fields = stat(&format!("/proc/{process}"));
            let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
            ticks += (14..=17).filter_map(field).sum::<u64>();
            pages += field(24).unwrap_or(0);
            let awake =
                |thread: String| stat(&thread).first().is_some_and(|s| s == "R" || s == "D");
            is_awake |= threads(process).any(awake);
            unvisited.extend(children(process));
        }
        self.cpu = self.cpu_of_the_dead + Duration::from_millis(ticks * 1000 / ticks_a_second);
        self.peak_kb = self.peak_kb.max(pages * page / 1024);
        Look { is_awake }
    }

    /// Kills whatever still lives, settles the usage, and tells how the root ended.
    pub fn kill(&mut self) -> ExitStatus {
        // SAFETY: the call takes no pointers.
        let kill = |process: pid_t| unsafe { libc::kill(process, libc::SIGKILL) };
        kill(-self.root);
        let mut living = if self.status.is_none() { vec![self.root] } else { Vec::new() };
        loop {
            for &process in &living {
                kill(process);
            }
            for &process in &living {
                self.reap(process, 0);
            }
            // Those that left the group have now been handed to this process.
            living = children(process::id() as pid_t);
            if living.is_empty() {
                self.cpu = self.cpu.max(self.cpu_of_the_dead);
                return self.status.unwrap_or_default();
            }
        }
    }

    /// Collects one ended child and its usage, if there is one.
    fn reap(&mut self, process: pid_t, options: i32) -> bool {
        // SAFETY: `rusage` is plain numbers.
        let (mut status, mut usage) = (0, unsafe { mem::zeroed::<libc::rusage>() });
        // SAFETY: both pointers are to live locals.
        let ended = unsafe { libc::wait4(process, &mut status, options, &mut usage) };
        if ended <= 0 {
            let interrupted = io::Error::last_os_error().kind() == io::ErrorKind::Interrupted;
            return ended < 0 && interrupted && self.reap(process, options);
        }
        for time in [usage.ru_utime, usage.ru_stime] {
            self.cpu_of_the_dead += Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
        }
        let units_a_kb = if cfg!(target_os = "macos") { 1024 } else { 1 };
        self.peak_kb = self.peak_kb.max(usage.ru_maxrss as u64 / units_a_kb);
        if ended == self.root {
            self.status = Some(ExitStatus::from_raw(status));
        }
        true
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        if self.status.is_none() {
            self.kill();
        }
    }
}

fn threads(process: pid_t) -> impl Iterator<Item = String> {
    let entries = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    entries.map(|entry| entry.path().display().to_string())
}

fn children(process: pid_t) -> Vec<pid_t> {
    let lists = threads(process).filter_map(|thread| fs::read_to_string(thread + "/children").ok());
    lists.collect::<String>().split_whitespace().filter_map(|id| id.parse().ok()).collect()
}

/// The fields from the third on; the second is the program's name, which may hold anything.
fn stat(folder: &str) -> Vec<String> {
    let line = fs::read(format!("{folder}/stat")).unwrap_or_default();
    let after_name = line.rsplit(|&byte| byte == b')').next().unwrap_or_default();
    String::from_utf8_lossy(after_name).split_whitespace().map(String::from).collect()
}
