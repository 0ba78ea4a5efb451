"""Tell a damaged database from a full disk, a missing permission or a lock."""

import errno
import sqlite3

FAULTS = OSError, sqlite3.Error


class DamagedError(sqlite3.DatabaseError):
    pass


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: Exception) -> bool:
    is_unreadable = _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return is_unreadable or isinstance(error, DamagedError)


def is_locked(error: Exception) -> bool:
    return _code(error) == sqlite3.SQLITE_BUSY


def is_forbidden(error: Exception) -> bool:
    if isinstance(error, OSError):
        return isinstance(error, PermissionError) or error.errno == errno.EROFS
    return _code(error) in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_PERM)


def cause_of(error: Exception) -> str:
    """Return what is wrong, to follow "because"."""
    if _code(error) == sqlite3.SQLITE_FULL or getattr(error, "errno", 0) == errno.ENOSPC:
        return "its disk is full"
    if is_forbidden(error):
        return "it has no permission to write to its files"
    if is_damage(error):
        return str(error) if isinstance(error, DamagedError) else "the file is damaged"
    return f"its disk is full or failing ({getattr(error, 'strerror', '') or error})"
