# How the verify gate's own checkout treats what git ignores in the working tree.
# Whatever is not named here, such as an env file, is copied for one run and removed after it.

# Copied whatever their size, and kept for the next push. So is any Python environment.
dependencies:
  - "**/{node_modules,bower_components,vendor,Pods,.dart_tool,deps,.yarn,.pnpm-store,__pypackages__}"
  - "**/vendor/{bundle,cache}"
  - "**/.yarn/{cache,unplugged}"
# Copied and kept, unless it was built from uncommitted changes.
output:
  - "**/{dist,dist-*,build,_build,out,lib,es,esm,cjs,bin,obj,target,generated,__generated__,.next,.nuxt,.output,.svelte-kit}"
  - "**/{gen,bundle.js,*.o,*.a,*.so,*.class,*.jar,*.wasm,*.gen.*,*.generated.*,*.pb.*,*.min.*,*.bundle.*}"
# Never copied: they describe the working tree, or no step reads them.
unneeded:
  - "**/{__pycache__,.cache,.tox,.nox,.gradle,.nx,.parcel-cache,.direnv,.nyc_output,coverage,htmlcov,.idea,.DS_Store}"
  - "**/{.eslintcache,.stylelintcache,.phpunit.cache,.phpunit.result.cache,*.tsbuildinfo,*.pyc,*.log,bazel-*}"
# What tools write into node_modules. Never copied.
packageCaches: [.cache, .tmp, .vite, .vite-temp, .vitest]
# Caches that check their inputs. The checkout keeps its own, as it does any folder with a CACHEDIR.TAG, such as Cargo's.
caches: [.turbo]
# Files that no build reads.
prose:
  - "**/*.{md,rst,adoc,txt}"
  - "**/.{claude,cursor,github,vscode,idea}/**"
  - "!**/{CMakeLists,*requirements*,constraints*}.txt"
  - "!**/{requirements,fixtures,__fixtures__,testdata,templates,test,tests,spec,src}/**"
# The names of files that a build reads or writes as code.
code:
  ["*.{js,jsx,mjs,cjs,ts,tsx,mts,cts,vue,svelte,css,scss,py,pyi,pyx,go,rs,c,cc,cpp,h,hpp,java,kt,cs,dart,swift,proto}"]
# Files that hold the absolute path of a project or of an environment.
launchers:
  - "**/{bin,.bin,Scripts}/*"
  - "**/{*.pth,*.egg-link,__editable__*.py,_editable_impl*.py,*_editable*.py,direct_url.json}"
  - "**/{.modules.yaml,.pnpm-workspace-state*.json,.bundle/config,package_config.json,CMakeCache.txt,.env,.env.*}"
  - "**/composer/autoload_*.php"
# Tools that keep a project's Python environment elsewhere, under a name that depends on the project's path.
environmentFinders:
  - { file: poetry.lock, command: [poetry, env, info, --path] }
  - { file: Pipfile.lock, command: [pipenv, --venv] }
