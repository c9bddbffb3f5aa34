#!/usr/bin/env bash
# Plays both games in a real terminal, and records them as assets/demo.gif.
# On Debian it needs: xvfb xterm tmux ffmpeg gifsicle x11-utils fonts-naver-d2coding
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --release

work=$(mktemp -d)
export LC_ALL=C.UTF-8 COLORTERM=truecolor DARI_HOME=$work
terminal() { tmux -u -S "$work/socket" -f /dev/null "$@"; }
trap 'terminal kill-server; kill $(jobs -p) 2>/dev/null; rm -rf "$work"' EXIT

# press PAUSE KEY...: each key in turn, with PAUSE seconds after it.
press() {
  local pause=$1 key
  for key in "${@:2}"; do
    terminal send-keys -- "$key"
    sleep "$pause"
  done
}

mkfifo "$work/display"
Xvfb -displayfd 3 -screen 0 1400x1000x24 -nolisten tcp 3>"$work/display" &
DISPLAY=:$(head -n 1 "$work/display")
export DISPLAY

# The first game is the ladder, with a fresh seed. The bridge's seed starts D, D, D, U, U.
games="target/release/dari; target/release/dari bridge --length 5 --seed friday"
terminal new-session -d -x 112 -y 30 "$games" \; set status off \; set -s escape-time 0
xterm -name demo -fa D2Coding -fd D2Coding -fs 11 -bg '#15171c' -fg '#d8dee9' -b 8 -bw 0 -geometry 112x30+0+0 \
  -e tmux -u -T RGB -S "$work/socket" attach &
sleep 2
size=$(xwininfo -root -tree | awk '/"demo"/ { split($(NF - 1), part, "+"); print part[1] }')

ffmpeg -v error -nostdin -f x11grab -draw_mouse 0 -framerate 20 -video_size "$size" -i "$DISPLAY" -c:v png "$work/demo.mkv" &
recorder=$!
sleep 1.8

press 0.6 2
press 0.09 민 수 , 지 영 , 철 수 , 영 희 , 하 늘
press 0.5 Enter
press 0.09 커 피 , 꽝 '*'
press 0.9 Enter Enter
press 0.4 지 영
press 5 Enter
press 0.2 a l l
press 6.5 Enter
press 0.8 q

press 0.55 Down Down Down
press 2 Down
press 0.5 r
press 0.2 d d d u
press 3.5 u

kill -INT "$recorder"
wait "$recorder" || true
ffmpeg -v error -y -i "$work/demo.mkv" \
  -vf 'split[a][b];[a]palettegen=max_colors=128[p];[b][p]paletteuse=dither=none' "$work/demo.gif"
gifsicle -O3 "$work/demo.gif" -o assets/demo.gif
