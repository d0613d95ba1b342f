"""Cards and the leaderboard: the only things meant to leave the home."""
