//! The thread on which the archive works.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};

use super::archive::{Archive, Workload};
use super::banner::Banner;
use super::job::Job;
use super::terminal::InputSender;

/// What the archive may know of the jobs behind the one that it works on.
#[derive(Default)]
struct Queue {
    waiting: AtomicUsize,
    is_leaving: AtomicBool,
}

pub struct Worker {
    /// The thread starts with the first job, which many runs never have.
    unstarted: Option<Unstarted>,
    running: Option<Running>,
    queue: Arc<Queue>,
}

struct Unstarted {
    archive: Archive,
    input_sender: InputSender,
}

struct Running {
    jobs: mpsc::Sender<Job>,
    thread: JoinHandle<Archive>,
}

impl Workload for Queue {
    fn is_leaving(&self) -> bool {
        self.is_leaving.load(Ordering::Relaxed)
    }

    fn has_more_work(&self) -> bool {
        self.waiting.load(Ordering::Relaxed) > 0
    }
}

impl Worker {
    pub fn new(archive: Archive, input_sender: InputSender) -> Self {
        let unstarted = Unstarted { archive, input_sender };
        Self { unstarted: Some(unstarted), running: None, queue: Arc::default() }
    }

    pub fn ask(&mut self, job: Job) -> io::Result<()> {
        if let Some(unstarted) = self.unstarted.take() {
            self.running = Some(unstarted.start(Arc::clone(&self.queue))?);
        }
        self.queue.waiting.fetch_add(1, Ordering::Relaxed);
        if let Some(running) = &self.running
            && running.jobs.send(job).is_ok()
        {
            return Ok(());
        }
        Err(io::Error::other("the worker has ended"))
    }

    /// Waits until all is written, and gives what there is to tell about it.
    pub fn finish(self) -> Vec<Banner> {
        self.queue.is_leaving.store(true, Ordering::Relaxed);
        let Some(running) = self.running else { return Vec::new() };
        // Closing the channel ends the thread after its last job.
        drop(running.jobs);
        running.thread.join().map(|archive| archive.postscript).unwrap_or_default()
    }
}

impl Unstarted {
    fn start(self, queue: Arc<Queue>) -> io::Result<Running> {
        let Self { mut archive, input_sender } = self;
        let (jobs, receiver) = mpsc::channel::<Job>();
        let thread = thread::Builder::new().spawn(move || {
            for job in receiver {
                queue.waiting.fetch_sub(1, Ordering::Relaxed);
                // Nobody would see what is read after the screen has closed.
                if queue.is_leaving() && !job.writes() {
                    continue;
                }
                for reply in archive.work(job, &*queue) {
                    input_sender.post(reply);
                }
            }
            archive
        })?;
        Ok(Running { jobs, thread })
    }
}
