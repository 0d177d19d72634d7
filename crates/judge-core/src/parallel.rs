//! Work done side by side and reported in order.

use std::ops::ControlFlow;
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
    // Each result has a channel of its own, and those are queued in the order of the work.
    let (queue, results) = mpsc::sync_channel(jobs.min(count) + MOST_WAITING);
    let indices = Mutex::new(0..count);
    let start = || {
        let (mut indices, (sender, result)) = (indices.lock().unwrap(), mpsc::channel());
        let index = indices.next()?;
        queue.send(result).ok().map(|()| (index, sender))
    };
    thread::scope(|scope| {
        for _ in 0..jobs.min(count) {
            scope.spawn(|| {
                while start().is_some_and(|(index, sender)| sender.send(work(index)).is_ok()) {}
            });
        }
        // A panic drops its sender, which ends the results. Dropping those stops the threads.
        let results = results.into_iter().take(count).map_while(|result| result.recv().ok());
        results.enumerate().try_for_each(|(index, result)| report(index, result)).break_value()
    })
}
