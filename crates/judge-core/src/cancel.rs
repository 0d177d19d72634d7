//! Stopping work from another thread or from a signal handler.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::Arc;

/// A request to stop, shared by all its clones. Work that sees it ends its processes and returns
/// [`Cancelled`].
#[derive(Clone, Debug, Default)]
pub struct Cancel {
    flag: Arc<AtomicBool>,
    parent: Option<Box<Cancel>>,
}

#[derive(Debug, thiserror::Error)]
#[error("cancelled")]
pub struct Cancelled;

impl Cancel {
    pub fn cancel(&self) {
        self.flag.store(true, Ordering::SeqCst);
    }

    /// Fails if the work should stop.
    pub fn check(&self) -> Result<(), Cancelled> {
        match (self.flag.load(Ordering::SeqCst), &self.parent) {
            (true, _) => Err(Cancelled),
            (false, Some(parent)) => parent.check(),
            (false, None) => Ok(()),
        }
    }

    /// A request that is cancelled with this one, and that can also be cancelled alone.
    pub fn child(&self) -> Self {
        Self { flag: Arc::default(), parent: Some(self.clone().into()) }
    }
}

/// Setting the flag cancels.
impl From<Arc<AtomicBool>> for Cancel {
    fn from(flag: Arc<AtomicBool>) -> Self {
        Self { flag, parent: None }
    }
}
