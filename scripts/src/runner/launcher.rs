//! The small process that starts programs, watches their limits and clears up after them.

use super::tree::{self, Tree};
use super::{Ending, Request, Run};
use anyhow::{bail, Context, Result};
use std::fs::File;
use std::io::{self, BufRead, Read, Write};
use std::os::fd::{AsFd, AsRawFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, ChildStderr, Stdio};
use std::time::{Duration, Instant};

/// The first argument that makes the tool a launcher.
pub const ARGUMENT: &str = "--internal-launcher";

const BETWEEN_LOOKS: Duration = Duration::from_millis(10);
const STDERR_KEPT: usize = 4096;

/// Answers requests on standard input, which is a socket, until the tool closes it.
pub fn serve() -> Result<()> {
    let mut tool = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    let (mut exits, on_exit) = UnixStream::pair()?;
    signal_hook::low_level::pipe::register(libc::SIGCHLD, on_exit)?;
    tree::adopt_orphans();
    for request in io::stdin().lock().lines().map_while(Result::ok) {
        let run = launch(&serde_json::from_str(&request)?, &tool, &mut exits);
        let reply = serde_json::to_string(&run.map_err(|error| format!("{error:#}")))? + "\n";
        if tool.write_all(reply.as_bytes()).is_err() {
            break;
        }
    }
    Ok(())
}

fn launch(request: &Request, tool: &UnixStream, exits: &mut UnixStream) -> Result<Run> {
    let Request { limits, most_output, .. } = *request;
    let output = File::options().write(true).open(&request.output)?;
    let mut child = start(request, output.try_clone()?)
        .with_context(|| format!("cannot start {}", request.program.path.display()))?;
    let mut stderr = Tail { pipe: child.stderr.take(), kept: Vec::new() };
    let mut tree = Tree::new(child);

    let (mut asleep, mut last_look) = (Duration::ZERO, Instant::now());
    let passed_limit = |tree: &Tree, asleep| {
        let limits = [
            (output.metadata()?.len() > most_output, Ending::TooMuchOutput),
            (tree.peak_kb > limits.memory_kb, Ending::OutOfMemory),
            (tree.cpu > limits.time, Ending::OutOfTime),
            (asleep > limits.sleep(), Ending::Asleep),
        ];
        io::Result::Ok(limits.into_iter().find_map(|(passed, ending)| passed.then_some(ending)))
    };
    loop {
        let [tool_gone, some_exit, has_stderr] =
            readable([tool.as_raw_fd(), exits.as_raw_fd(), stderr.descriptor()], BETWEEN_LOOKS);
        if tool_gone {
            bail!("interrupted");
        }
        if has_stderr {
            stderr.read_some();
        }
        if some_exit && exits.read(&mut [0; 256])? > 0 && tree.root_has_ended() {
            break;
        }
        if last_look.elapsed() >= BETWEEN_LOOKS {
            if !tree.look().is_awake {
                asleep += last_look.elapsed();
            }
            last_look = Instant::now();
            if passed_limit(&tree, asleep)?.is_some() {
                break;
            }
        }
    }
    let status = tree.kill();
    while readable([stderr.descriptor()], Duration::ZERO) == [true] {
        stderr.read_some();
    }
    let by_itself = status.code().map(Ending::Exit).or(status.signal().map(Ending::Signal));
    Ok(Run {
        ending: passed_limit(&tree, asleep)?.or(by_itself).context("the program vanished")?,
        cpu: tree.cpu,
        asleep,
        memory_kb: tree.peak_kb,
        stderr: String::from_utf8_lossy(&stderr.kept).into(),
        stdout: Vec::new(),
    })
}

fn start(request: &Request, output: File) -> io::Result<Child> {
    let caps = [
        (libc::RLIMIT_CORE, 0),
        // Room for deep recursion, as on most judges, yet an endless one crashes before it is MLE.
        (libc::RLIMIT_STACK, request.limits.memory_kb * 768),
        // Two backstops: the looks at the running program act long before these do.
        (libc::RLIMIT_FSIZE, request.most_output + (256 << 20)),
        (libc::RLIMIT_CPU, request.limits.time.as_secs() + 2),
    ];
    let apply_caps = move || {
        for (resource, cap) in caps {
            let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
            // SAFETY: `limit` is a valid place to write to and read from.
            unsafe {
                libc::getrlimit(resource, &mut limit);
                limit.rlim_cur = limit.rlim_max.min(cap as libc::rlim_t);
                // Where a cap cannot be raised, the program runs under the one that there is.
                libc::setrlimit(resource, &limit);
            }
        }
        Ok(())
    };
    let mut command = request.program.command();
    command.stdin(File::open(&request.input)?).stdout(output).stderr(Stdio::piped());
    // SAFETY: the closure makes only system calls, which are safe between fork and exec.
    unsafe { command.process_group(0).pre_exec(apply_caps) }.spawn()
}

/// Waits until one of the descriptors has data or is closed. Negative ones are passed over.
fn readable<const N: usize>(descriptors: [i32; N], patience: Duration) -> [bool; N] {
    let mut polled = descriptors.map(|fd| libc::pollfd { fd, events: libc::POLLIN, revents: 0 });
    // SAFETY: `polled` has N entries. After an error, such as a signal, none is marked.
    unsafe { libc::poll(polled.as_mut_ptr(), N as libc::nfds_t, patience.as_millis() as i32) };
    polled.map(|entry| entry.revents != 0)
}

/// The end of standard error, however much is written to it.
struct Tail {
    pipe: Option<ChildStderr>,
    kept: Vec<u8>,
}

impl Tail {
    fn descriptor(&self) -> i32 {
        self.pipe.as_ref().map_or(-1, AsRawFd::as_raw_fd)
    }

    fn read_some(&mut self) {
        let mut chunk = [0; 4 * STDERR_KEPT];
        match self.pipe.as_mut().map(|pipe| pipe.read(&mut chunk)) {
            Some(Ok(length @ 1..)) => self.kept.extend(&chunk[..length]),
            _ => self.pipe = None,
        }
        self.kept.drain(..self.kept.len().saturating_sub(STDERR_KEPT));
    }
}
