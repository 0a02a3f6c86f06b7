# Programs that only notify, log or look something up. A hook that runs nothing else protects nothing.
harmless:
  [
    notify-send,
    terminal-notifier,
    osascript,
    afplay,
    aplay,
    paplay,
    pw-play,
    play,
    ffplay,
    mpv,
    mpg123,
    say,
    espeak,
    spd-say,
    beep,
    tput,
    tmux,
    zenity,
    kdialog,
    dunstify,
    ntfy,
    apprise,
    pushover,
    canberra-gtk-play,
    wsl-notify-send,
    logger,
    curl,
    wget,
    sleep,
    mkdir,
    touch,
    open,
    xdg-open,
  ]
# Harmless programs whose output tells the agent something.
informative: [git, gh, ls, tree, find, sed, awk, cat, head, tail, jq, grep, date]
# Programs that take in their standard input.
readers: [cat, jq, yq, read, mapfile, readarray, grep, egrep, rg, sed, awk, head, tee, tr, cut, xargs]
# Variables that people expect to hold a hook's call, and that no agent sets: the call comes on standard input.
unsetVariables: '\b(CLAUDE_(CODE_)?)?TOOL_(INPUT|NAME|ARGS|PARAMS)\w*|\bCLAUDE_(FILE_PATHS?|(BASH_)?COMMAND)\b'
# Set by a system or a shell. A gate that depends on one has no switch for that.
ambientVariables:
  [CI, HOME, PATH, PWD, USER, SHELL, TERM, OS, OSTYPE, TMPDIR, GITHUB_ACTIONS, BASH_SOURCE, BASH_VERSION]
# sys.stdlib_module_names of Python 3.11.7, without its private modules.
pythonLibrary: >-
  __future__ abc aifc antigravity argparse array ast asynchat asyncio asyncore atexit audioop base64 bdb binascii bisect
  builtins bz2 cProfile calendar cgi cgitb chunk cmath cmd code codecs codeop collections colorsys compileall concurrent
  configparser contextlib contextvars copy copyreg crypt csv ctypes curses dataclasses datetime dbm decimal difflib dis
  distutils doctest email encodings ensurepip enum errno faulthandler fcntl filecmp fileinput fnmatch fractions ftplib
  functools gc genericpath getopt getpass gettext glob graphlib grp gzip hashlib heapq hmac html http idlelib imaplib
  imghdr imp importlib inspect io ipaddress itertools json keyword lib2to3 linecache locale logging lzma mailbox mailcap
  marshal math mimetypes mmap modulefinder msilib msvcrt multiprocessing netrc nis nntplib nt ntpath nturl2path numbers
  opcode operator optparse os ossaudiodev pathlib pdb pickle pickletools pipes pkgutil platform plistlib poplib posix
  posixpath pprint profile pstats pty pwd py_compile pyclbr pydoc pydoc_data pyexpat queue quopri random re readline
  reprlib resource rlcompleter runpy sched secrets select selectors shelve shlex shutil signal site smtpd smtplib sndhdr
  socket socketserver spwd sqlite3 sre_compile sre_constants sre_parse ssl stat statistics string stringprep struct
  subprocess sunau symtable sys sysconfig syslog tabnanny tarfile telnetlib tempfile termios textwrap this threading
  time timeit tkinter token tokenize tomllib trace traceback tracemalloc tty turtle turtledemo types typing unicodedata
  unittest urllib uu uuid venv warnings wave weakref webbrowser winreg winsound wsgiref xdrlib xml xmlrpc zipapp zipfile
  zipimport zlib zoneinfo
