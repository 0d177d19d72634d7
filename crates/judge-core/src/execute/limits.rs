//! What one run may use.

use std::time::Duration;

use anyhow::{ensure, Result};
use serde::{Deserialize, Serialize};

const MB: u64 = 1 << 20;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Limits {
    /// CPU time, of the program and all that it starts.
    pub time: Duration,
    /// Resident memory in bytes. The stack may be as large.
    pub memory: u64,
    /// Bytes on stdout.
    pub output: u64,
    /// Bytes of stderr that are kept whole. Extra stderr is truncated.
    pub stderr: usize,
}

/// Limits as a user gives them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Overrides {
    /// In seconds.
    pub time: Option<f64>,
    /// In MB.
    pub memory: Option<u64>,
    /// In MB.
    pub output: Option<u64>,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            time: Duration::from_secs(2),
            memory: 512 * MB,
            output: 64 * MB,
            stderr: super::stderr::KEPT,
        }
    }
}

impl Limits {
    /// These limits, with those that are given in their place.
    pub fn with(mut self, Overrides { time, memory, output }: Overrides) -> Result<Self> {
        if let Some(seconds) = time {
            ensure!(
                (0.001..=600.0).contains(&seconds),
                "time-limit is in seconds, from 0.001 to 600, not {seconds}"
            );
            self.time = Duration::from_secs_f64(seconds);
        }
        for (name, given, limit) in
            [("memory-limit", memory, &mut self.memory), ("output-limit", output, &mut self.output)]
        {
            if let Some(size) = given {
                ensure!(
                    (1..=65_536).contains(&size),
                    "{name} is in MB, from 1 to 65536, not {size}"
                );
                *limit = size * MB;
            }
        }
        Ok(self)
    }

    /// Limits for a program that is trusted rather than judged, such as a checker or a reference.
    pub fn lenient(self) -> Self {
        Self {
            time: self.time.max(Duration::from_secs(2)) * 5,
            memory: self.memory.max(2048 * MB),
            ..self
        }
    }

    /// How long a program may take, running and sleeping together.
    pub(super) fn wall_clock(&self) -> Duration {
        2 * self.time + Duration::from_secs(1)
    }
}
