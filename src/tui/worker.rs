//! The thread on which jobs are done, in the order in which they are asked for.

use std::io;
use std::path::Path;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use super::banner::Banner;
use super::event::{Job, Reply};
use super::job;
use super::terminal::InputSender;

pub struct Worker {
    replies: InputSender,
    /// The thread starts with the first job, which many runs never have.
    thread: Option<(Sender<Job>, JoinHandle<Vec<Banner>>)>,
    must_finish: bool,
}

impl Worker {
    pub fn new(replies: InputSender) -> Self {
        Self { replies, thread: None, must_finish: false }
    }

    pub fn ask(&mut self, job: Job) -> io::Result<()> {
        self.must_finish |= !matches!(job, Job::Open(..));
        let (jobs, _) = match &self.thread {
            Some(thread) => thread,
            None => self.thread.insert(start(self.replies.clone())?),
        };
        jobs.send(job).map_err(|_| io::Error::other("the worker has ended"))
    }

    /// Waits until all is saved and copied, and gives what was told about the files.
    pub fn finish(self) -> Vec<Banner> {
        let Some((jobs, thread)) = self.thread.filter(|_| self.must_finish) else {
            return Vec::new();
        };
        // Closing the channel ends the thread after its last job.
        drop(jobs);
        thread.join().unwrap_or_default()
    }
}

fn start(replies: InputSender) -> io::Result<(Sender<Job>, JoinHandle<Vec<Banner>>)> {
    let (sender, jobs) = mpsc::channel::<Job>();
    let thread = thread::Builder::new().spawn(move || {
        let mut told_of_saves = Vec::new();
        for job in jobs {
            let saves = job.saves();
            let reply = job::perform(job, Path::new("."));
            if saves && let Reply::Told(banner) = &reply {
                told_of_saves.push(banner.clone());
            }
            replies.post(reply);
        }
        told_of_saves
    })?;
    Ok((sender, thread))
}
