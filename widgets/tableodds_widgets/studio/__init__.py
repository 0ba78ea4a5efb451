"""The studio, where a game is put together by tapping."""
