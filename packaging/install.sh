#!/bin/sh
# Copies the game, its man pages and its completions from this folder into ~/.local, or into the folder given.
set -eu

usage="Usage: install.sh [--uninstall] [FOLDER]    FOLDER is ~/.local unless given"
action=install
if [ "${1:-}" = --uninstall ]; then
    action=uninstall
    shift
fi
case "$#:${1:-}" in
1:-h | 1:--help) echo "$usage" && exit 0 ;;
0: | 1:[!-]*) ;;
*) echo "$usage" >&2 && exit 2 ;;
esac
here=$(dirname "$0")
prefix=${1:-$HOME/.local}

# place MODE FILE FOLDER
place() {
    if [ $action = install ]; then
        mkdir -p "$prefix/$3"
        install -m "$1" "$2" "$prefix/$3"
    else
        rm -f "$prefix/$3/$(basename "$2")"
    fi
}

place 755 "$here/lastwon" bin
place 644 "$here/completions/lastwon" share/bash-completion/completions
place 644 "$here/completions/_lastwon" share/zsh/site-functions
place 644 "$here/completions/lastwon.fish" share/fish/vendor_completions.d
for pages in man/man1 man/ko/man1; do
    for page in "$here/$pages"/*.1; do
        place 644 "$page" "share/$pages"
    done
done

if [ $action = uninstall ]; then
    echo "Last Won is removed. Your saves are kept."
    exit 0
fi
case ":$PATH:" in
*":$prefix/bin:"*) echo "Installed. To play: lastwon" ;;
*) printf 'Installed. To play: %s/bin/lastwon\nAdd that folder to PATH, and "lastwon" is enough.\n' "$prefix" ;;
esac
