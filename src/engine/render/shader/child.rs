//! Reads a pack's shader in a child process, so that a crash, a stack overflow or an endless macro
//! ends only that work. The child is this program, started with a hidden command. It reads each job
//! from its standard input as a line of JSON, and answers in the same way on its standard output.

use std::{
    collections::VecDeque,
    io::{self, BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
    sync::{
        Mutex, PoisonError,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use serde::{Deserialize, Serialize};

use super::{
    faults::Fault,
    translation::{Backends, Job, Translation},
};

/// The hidden command that makes the program call [`translate_shaders`].
pub const TRANSLATE_COMMAND: &str = "translate-shaders";

/// This counts the processor's time, so a busy computer does not refuse a sound shader.
const MOST_SECONDS: u64 = 5;
const MOST_MEBIBYTES: usize = 512;
const CHILD_STACK: usize = 16 << 20;
/// The game has more stack than the child had, so it can read again whatever the child could.
const GAME_STACK: usize = 4 * CHILD_STACK;
/// So many answers are kept that an edit, or a visit to Themes, translates only what has changed.
const REMEMBERED_ANSWERS: usize = 48;

type Answer = Result<Translation, Fault>;

#[derive(Serialize, Deserialize)]
enum Reply {
    Finished(Answer),
    /// The job panicked or passed a limit, and the child is ending.
    Stopped(Fault),
}

/// Does the job in a child process, unless it has been done lately.
pub fn run(job: Job) -> Answer {
    static ANSWERS: Mutex<VecDeque<(Job, Answer)>> = Mutex::new(VecDeque::new());
    let answers = || ANSWERS.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, answer)) = answers().iter().find(|(done, _)| *done == job) {
        return answer.clone();
    }
    // A unit test's program has no commands. The end-to-end tests cover the child.
    let answer = if cfg!(test) {
        with_deep_stack(|| job.run(Backends::Check))
    } else {
        ask_child(&job).map_err(|error| {
            Fault::new(format!("cannot start the program that reads shaders: {error}"))
        })?
    };
    let mut answers = answers();
    answers.truncate(REMEMBERED_ANSWERS - 1);
    answers.push_front((job, answer.clone()));
    answer
}

/// A child that has answered is kept for the next job, since glslang is slow to start.
fn ask_child(job: &Job) -> io::Result<Answer> {
    static IDLE: Mutex<Vec<Child>> = Mutex::new(Vec::new());
    let idle = || IDLE.lock().unwrap_or_else(PoisonError::into_inner);
    let mut kept = idle().pop();
    kept.take_if(|child| !matches!(child.try_wait(), Ok(None)));
    let mut child = kept.map_or_else(start_child, Ok)?;

    let reply = exchange(&mut child, job).unwrap_or_else(|_| Reply::Stopped(crash()));
    match reply {
        Reply::Finished(answer) => {
            idle().push(child);
            Ok(answer)
        }
        Reply::Stopped(fault) => child.wait().map(|_| Err(fault)),
    }
}

fn start_child() -> io::Result<Child> {
    // On Linux this path still leads to the running program after an upgrade has replaced its file.
    let program =
        if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { std::env::current_exe()? };
    let mut command = Command::new(program);
    command.arg(TRANSLATE_COMMAND).stdin(Stdio::piped()).stdout(Stdio::piped());
    command.stderr(Stdio::null()).spawn()
}

fn exchange(child: &mut Child, job: &Job) -> io::Result<Reply> {
    let pipes = child.stdin.as_mut().zip(child.stdout.as_mut());
    let (input, output) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
    send(job, input)?;
    let mut line = String::new();
    BufReader::new(output).read_line(&mut line)?;
    Ok(serde_json::from_str(&line)?)
}

fn send(message: &impl Serialize, mut pipe: impl Write) -> io::Result<()> {
    pipe.write_all((serde_json::to_string(message)? + "\n").as_bytes())?;
    pipe.flush()
}

fn crash() -> Fault {
    Fault::new("the shader crashed the compiler; is something in it nested very deeply?")
}

/// The child's whole work. It holds itself to the limits, so it ends even if the game has gone.
/// The caller must end the process afterwards, since a job may still be running.
pub fn translate_shaders() -> io::Result<()> {
    for line in io::stdin().lines() {
        let reply = run_within_limits(serde_json::from_str(&line?)?)?;
        send(&reply, io::stdout())?;
        if matches!(reply, Reply::Stopped(_)) {
            break;
        }
    }
    Ok(())
}

fn run_within_limits(job: Job) -> io::Result<Reply> {
    let (start, (outbox, inbox)) = (cpu_time::ProcessTime::try_now()?, mpsc::channel());
    thread::Builder::new()
        .stack_size(CHILD_STACK)
        .spawn(move || _ = outbox.send(job.run(Backends::Check)))?;
    let limit = loop {
        match inbox.recv_timeout(Duration::from_millis(10)) {
            Ok(answer) => return Ok(Reply::Finished(answer)),
            Err(RecvTimeoutError::Disconnected) => return Ok(Reply::Stopped(crash())),
            Err(RecvTimeoutError::Timeout) => {}
        }
        if start.try_elapsed()?.as_secs() >= MOST_SECONDS {
            break format!("{MOST_SECONDS} seconds");
        }
        if memory_stats::memory_stats().is_some_and(|it| it.physical_mem >> 20 >= MOST_MEBIBYTES) {
            break format!("{MOST_MEBIBYTES} MiB of memory");
        }
    };
    Ok(Reply::Stopped(Fault::new(format!(
        "reading the shader takes over {limit}; does a macro or a constant grow without end?"
    ))))
}

/// Runs `work` on a thread whose stack can hold any shader that a child has accepted.
pub fn with_deep_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    thread::scope(|scope| {
        let thread = thread::Builder::new().stack_size(GAME_STACK).spawn_scoped(scope, work);
        let result = thread.expect("the system should be able to start a thread").join();
        result.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}
