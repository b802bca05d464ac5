packages:
  - packages/*
  - apps/*
  - examples

# The original `canvas` downloads or compiles a binary when installed; this one ships prebuilt.
overrides:
  canvas: npm:@napi-rs/canvas@^1.2.1

ignoredBuiltDependencies:
  - esbuild
  - msgpackr-extract
