//! The files that the user saves, as the system reports them. Waiting for one uses no CPU.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use anyhow::{Context, Result};
use judge_core::Workspace;
use notify::{Config, Event, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};

/// One save can be several events, such as a rename and a write. It is over after this much quiet.
const QUIET: Duration = Duration::from_millis(3);

/// `None` is the signal of a [`Signal`].
type Message = Option<Vec<PathBuf>>;

pub(super) struct Saves {
    watcher: RecommendedWatcher,
    /// Folders are watched, not files, since an editor may replace a file with a new one.
    watched: HashSet<PathBuf>,
    sender: Sender<Message>,
    messages: Receiver<Message>,
}

/// Wakes [`Saves::next`] when it is dropped.
pub(super) struct Signal(Sender<Message>);

impl Drop for Signal {
    fn drop(&mut self) {
        let _ = self.0.send(None);
    }
}

impl Saves {
    pub(super) fn new() -> Result<Self> {
        let (sender, messages) = mpsc::channel();
        let forward = sender.clone();
        let on_event = move |event: notify::Result<Event>| {
            if let Ok(Event { mut paths, .. }) = event {
                paths.retain(|path| !is_temporary(path));
                let _ = forward.send(Some(paths));
            }
        };
        // Only changes are asked for. Otherwise each file that Cargo reads would be an event.
        let changes = Config::default().with_event_kinds(EventKindMask::CORE);
        Ok(Self {
            watcher: RecommendedWatcher::new(on_event, changes).context("cannot watch files")?,
            watched: HashSet::new(),
            sender,
            messages,
        })
    }

    /// Watches the workspace's problems and the `libraries`. Their other folders, such as a `target`,
    /// can be huge.
    pub(super) fn watch(&mut self, workspace: &Workspace, libraries: &[PathBuf]) -> Result<()> {
        let homes = workspace.homes();
        let elsewhere = workspace
            .problems
            .iter()
            .map(|problem| &problem.folder)
            .filter(|folder| !folder.starts_with(&homes[0]));
        let crates = || elsewhere.clone().chain(libraries);
        let shallow = crates()
            .chain([&workspace.root])
            .map(|folder| (folder.clone(), RecursiveMode::NonRecursive));
        let deep = crates().map(|folder| folder.join("src")).chain(homes.clone());
        for (folder, mode) in shallow.chain(deep.map(|folder| (folder, RecursiveMode::Recursive))) {
            if folder.is_dir() && self.watched.insert(folder.clone()) {
                self.watcher
                    .watch(&folder, mode)
                    .with_context(|| format!("cannot watch {}", folder.display()))?;
            }
        }
        Ok(())
    }

    /// A watched folder that has been replaced must be watched anew.
    pub(super) fn forget(&mut self, changed: &[PathBuf]) {
        for folder in changed.iter().filter_map(|path| self.watched.take(path)) {
            // It fails if the folder has gone.
            let _ = self.watcher.unwatch(&folder);
        }
    }

    pub(super) fn signal_on_drop(&self) -> Signal {
        Signal(self.sender.clone())
    }

    /// Waits for the paths of the next event, or for a signal.
    pub(super) fn next(&self) -> Option<Vec<PathBuf>> {
        self.messages.recv().ok().flatten()
    }

    /// The paths of all events up to the next quiet moment.
    pub(super) fn rest(&self) -> Vec<PathBuf> {
        std::iter::from_fn(|| self.messages.recv_timeout(QUIET).ok()).flatten().flatten().collect()
    }
}

/// Whether a file in a crate's folder goes into its build.
pub(super) fn is_source(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "rs")
        || path.ends_with("Cargo.toml")
        || path.parent().is_some_and(|folder| folder.ends_with("src"))
}

/// Whether it is an editor's swap file, backup or draft. Vim tries a folder with the file `4913`.
fn is_temporary(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with(['.', '#']) || name.ends_with('~') || name.ends_with(".tmp") || name == "4913"
}
