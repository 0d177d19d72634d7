//! Work done side by side and reported in order.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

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
    let taken = AtomicUsize::new(0);
    let (sender, results) = mpsc::channel();
    thread::scope(|scope| {
        for sender in vec![sender; jobs.min(count)] {
            let (taken, work) = (&taken, &work);
            scope.spawn(move || loop {
                let index = taken.fetch_add(1, Ordering::Relaxed);
                if index >= count || sender.send((index, work(index))).is_err() {
                    break;
                }
            });
        }
        let (mut waiting, mut next) = (BTreeMap::new(), 0);
        for (index, result) in results {
            waiting.insert(index, result);
            while let Some(result) = waiting.remove(&next) {
                if let ControlFlow::Break(reason) = report(next, result) {
                    return Some(reason);
                }
                next += 1;
            }
        }
        None
    })
}
