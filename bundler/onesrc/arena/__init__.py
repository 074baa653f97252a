"""Many runs: scheduling, the result store, statistics and tuning."""
