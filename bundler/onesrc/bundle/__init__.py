"""The bundler: a small compiler from many modules to one file. `build.build` lists its passes."""
