"""Games and tournaments as JSON and as files, for the API and for games with no server alike."""
