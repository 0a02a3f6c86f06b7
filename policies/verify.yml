# Ignored paths that a temporary checkout gets from the working tree.
lent:
  - "**/{node_modules,.venv,venv,vendor,.bundle,Pods,.dart_tool,deps}"
  - "**/vendor/bundle"
  - "**/.yarn/{cache,unplugged,install-state.gz}"
  - "**/{.pnp.cjs,.pnp.loader.mjs,.env,.env.*,.envrc,.dev.vars,.npmrc}"
# What tools write into node_modules, and must not share with the working tree.
notLent: [.cache, .tmp, .vite, .vite-temp, .vitest]
# Programs that see the working tree through a mount, wherever they are started.
containers: [docker, docker-compose, podman, podman-compose, sail, ddev, lando, devcontainer, vagrant]
