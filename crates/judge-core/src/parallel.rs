//! Work done side by side and reported in order.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::panic::{catch_unwind, resume_unwind, AssertUnwindSafe};
use std::sync::{mpsc, Mutex};
use std::thread;

/// How many results may wait for a slower one before them. Each can hold a whole output.
const MOST_WAITING: usize = 32;

/// How many programs can run at once without slowing each other.
pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Runs `work` on `0..count` in `jobs` threads and hands the results to `report` in that order,
/// until it breaks.
pub fn in_order<T: Send, B>(
    jobs: usize,
    count: usize,
    work: impl Fn(usize) -> T + Sync,
    mut report: impl FnMut(usize, T) -> ControlFlow<B>,
) -> Option<B> {
    let (tickets, queue) = mpsc::channel();
    let (sender, results) = mpsc::channel();
    let queue = Mutex::new(queue);
    thread::scope(|scope| {
        for sender in vec![sender; jobs.min(count)] {
            let (take, work) = (|| queue.lock().unwrap().recv(), &work);
            scope.spawn(move || {
                // A panic is sent too, or the results after it would be waited for for ever.
                let result = |index| (index, catch_unwind(AssertUnwindSafe(|| work(index))));
                while take().is_ok_and(|index| sender.send(result(index)).is_ok()) {}
            });
        }
        // Both ends are dropped on return, which stops the threads.
        let (tickets, results) = (tickets, results);
        let (mut indices, mut waiting) = (0..count, BTreeMap::new());
        let mut start = |count| indices.by_ref().take(count).try_for_each(|at| tickets.send(at));
        start(jobs.saturating_add(MOST_WAITING)).ok()?;
        for next in 0..count {
            while !waiting.contains_key(&next) {
                waiting.extend([results.recv().ok()?]);
            }
            let result = waiting.remove(&next)?.unwrap_or_else(|panic| resume_unwind(panic));
            if let ControlFlow::Break(reason) = report(next, result) {
                return Some(reason);
            }
            start(1).ok()?;
        }
        None
    })
}
