use std::io;

use rustix::io::Errno;

use super::*;

#[test]
fn a_sync_that_is_not_supported_is_no_failure_and_one_that_fails_is() {
    let is_passed_over = |errno: Errno| disk::where_supported(Err(io::Error::from(errno))).is_ok();
    for errno in [
        Errno::NOTSUP,
        Errno::OPNOTSUPP,
        Errno::NOSYS,
        Errno::NOTTY,
        Errno::INVAL,
    ] {
        assert!(is_passed_over(errno), "{errno}");
    }
    for errno in [
        Errno::IO,
        Errno::NOSPC,
        Errno::DQUOT,
        Errno::ROFS,
        Errno::STALE,
    ] {
        assert!(!is_passed_over(errno), "{errno}");
    }
}

/// Linux can sync neither `/dev/null` nor `/proc`.
#[cfg(target_os = "linux")]
#[test]
fn files_and_folders_that_cannot_be_synced_are_written_all_the_same() {
    let mut null = fs::File::create("/dev/null").unwrap();
    assert!(null.sync_data().is_err() && fs::File::open("/proc").unwrap().sync_all().is_err());
    disk::write_synced(&mut null, b"a save").unwrap();
    disk::sync_folder(Path::new("/proc")).unwrap();
}
