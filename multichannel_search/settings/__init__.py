"""Settings: flags, then the environment, then kwsb.toml, then what the home remembers."""
