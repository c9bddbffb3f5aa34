//! The thread on which the archive works.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};

use super::archive::{Archive, Workload};
use super::banner::Banner;
use super::job::Job;
use super::terminal::InputSender;

#[derive(Default)]
struct Queue {
    waiting: AtomicUsize,
    is_leaving: AtomicBool,
}

pub struct Worker {
    /// The thread starts with the first job, which many runs never have.
    unstarted: Option<(Archive, InputSender)>,
    running: Option<(mpsc::Sender<Job>, JoinHandle<Archive>)>,
    queue: Arc<Queue>,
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
        Self { unstarted: Some((archive, input_sender)), running: None, queue: Arc::default() }
    }

    pub fn ask(&mut self, job: Job) -> io::Result<()> {
        if let Some((mut archive, input_sender)) = self.unstarted.take() {
            let ((sender, jobs), queue) = (mpsc::channel::<Job>(), self.queue.clone());
            let thread = thread::Builder::new().spawn(move || {
                for job in jobs {
                    queue.waiting.fetch_sub(1, Ordering::Relaxed);
                    if job.writes() || !queue.is_leaving() {
                        archive
                            .work(job, &*queue)
                            .into_iter()
                            .for_each(|reply| input_sender.post(reply));
                    }
                }
                archive
            })?;
            self.running = Some((sender, thread));
        }
        self.queue.waiting.fetch_add(1, Ordering::Relaxed);
        self.running
            .as_ref()
            .and_then(|(sender, _)| sender.send(job).ok())
            .ok_or_else(|| io::Error::other("the worker has ended"))
    }

    /// Waits until all is written, and gives what there is to tell about it.
    pub fn finish(self) -> Vec<Banner> {
        self.queue.is_leaving.store(true, Ordering::Relaxed);
        let Some((sender, thread)) = self.running else { return Vec::new() };
        drop(sender);
        thread.join().map(|archive| archive.postscript).unwrap_or_default()
    }
}
