//! A job object: a program with all that it starts.

use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::process::Child;
use std::ptr::{null, null_mut};
use std::time::Duration;

use windows_sys::Win32::Foundation::HANDLE;
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JobObjectBasicAccountingInformation,
    JobObjectBasicProcessIdList, JobObjectExtendedLimitInformation, QueryInformationJobObject,
    SetInformationJobObject, TerminateJobObject, JOBOBJECTINFOCLASS,
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION, JOB_OBJECT_LIMIT_JOB_MEMORY,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    OpenProcess, WaitForSingleObject, PROCESS_QUERY_LIMITED_INFORMATION, PROCESS_SYNCHRONIZE,
    PROCESS_VM_READ,
};

use super::checked;
use crate::process::Resources;

// std does not give a child's thread, which `ResumeThread` would need.
windows_link::link!("ntdll.dll" "system" fn NtResumeProcess(process: HANDLE) -> i32);

/// The exit code of a process that we have ended. Its customer bit keeps it from being the system's.
pub(super) const KILLED: u32 = 0xE000_0009;

/// How long a process that has been ended is waited for.
const LONGEST_END_MS: u32 = 5000;

/// Its only handle is ours, so the system ends its processes if the tool dies.
pub(super) struct Job(OwnedHandle);

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for more than one id.
#[repr(C)]
struct ProcessIds {
    assigned: u32,
    listed: u32,
    ids: [usize; 256],
}

impl Job {
    pub(super) fn new(resources: Resources) -> io::Result<Self> {
        // SAFETY: with no attributes and no name, it gives a new handle that cannot be inherited.
        let job = Self(unsafe { owned(CreateJobObjectW(null(), null())) }?);
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
            | JOB_OBJECT_LIMIT_JOB_MEMORY;
        // Windows sets aside memory that is never touched. This bound is far above the limit, and only
        // keeps a program from taking all that the system has.
        limits.JobMemoryLimit = (4 * resources.stack + (2 << 30)).try_into().unwrap_or(usize::MAX);
        let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        // SAFETY: the pointer and the size describe `limits`, which is the structure of that class.
        checked(unsafe {
            SetInformationJobObject(job.handle(), class, (&raw const limits).cast(), size)
        })?;
        Ok(job)
    }

    /// Takes in a suspended process and lets it run. So it cannot start another outside the job.
    pub(super) fn adopt(&self, mut child: Child) -> io::Result<Child> {
        let process = child.as_raw_handle();
        // SAFETY: both handles are open.
        let runs = unsafe {
            AssignProcessToJobObject(self.handle(), process) != 0 && NtResumeProcess(process) >= 0
        };
        checked(runs.into()).inspect_err(|_| drop(child.kill())).map(|()| child)
    }

    fn handle(&self) -> HANDLE {
        self.0.as_raw_handle()
    }

    /// The CPU time of all its processes, with those that have ended.
    pub(super) fn time(&self) -> Duration {
        let account: JOBOBJECT_BASIC_ACCOUNTING_INFORMATION =
            self.query(JobObjectBasicAccountingInformation, Default::default());
        Duration::from_nanos((account.TotalUserTime + account.TotalKernelTime) as u64 * 100)
    }

    /// The working sets of its processes, together.
    pub(super) fn resident_memory(&self) -> u64 {
        self.processes().iter().map(|process| memory(process).WorkingSetSize as u64).sum()
    }

    /// Ends its processes, and waits until they are gone. Until then their files cannot be removed.
    /// The job's own count of them is of no use here: it only falls once their handles are closed.
    pub(super) fn end(&self) {
        let processes = self.processes();
        // SAFETY: the handles are open.
        unsafe {
            TerminateJobObject(self.handle(), KILLED);
            for process in processes {
                WaitForSingleObject(process.as_raw_handle(), LONGEST_END_MS);
            }
        }
    }

    fn processes(&self) -> Vec<OwnedHandle> {
        let list = self.query(
            JobObjectBasicProcessIdList,
            ProcessIds { assigned: 0, listed: 0, ids: [0; 256] },
        );
        let access = PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_VM_READ | PROCESS_SYNCHRONIZE;
        // SAFETY: it gives a new handle, or none if the process has gone.
        let open = |&id: &usize| unsafe { owned(OpenProcess(access, 0, id as u32)) }.ok();
        list.ids.iter().take(list.listed as usize).filter_map(open).collect()
    }

    /// Fills in the structure of a class. A failure leaves it as it is.
    fn query<T>(&self, class: JOBOBJECTINFOCLASS, mut structure: T) -> T {
        let (pointer, size) = ((&raw mut structure).cast(), size_of::<T>() as u32);
        // SAFETY: the pointer and the size describe `structure`, which is plain data.
        unsafe { QueryInformationJobObject(self.handle(), class, pointer, size, null_mut()) };
        structure
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.end();
    }
}

/// What a process holds, and the most that it has held. All is zero if the system does not say.
pub(super) fn memory(process: &impl AsRawHandle) -> PROCESS_MEMORY_COUNTERS {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    // SAFETY: the pointer and the size describe `counters`.
    unsafe {
        K32GetProcessMemoryInfo(
            process.as_raw_handle(),
            &mut counters,
            size_of_val(&counters) as u32,
        )
    };
    counters
}

/// # Safety
///
/// The handle must be null, for an error, or open and nobody else's.
unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    checked((!handle.is_null()).into()).map(|()| OwnedHandle::from_raw_handle(handle))
}
