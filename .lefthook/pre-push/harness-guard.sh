#!/bin/sh
exec sh .harness-guard/run.sh hook pre-push "$@"
