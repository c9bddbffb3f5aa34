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

class=김민준,이서연,박도윤,최지우,정하준,강수아,조예린,윤시우,장하은,임지호,한예준,오지유,서주원,신채원
class+=,권건우,황다은,안우진,송선우,류소율,전서윤,홍은우,고유나,문태오,양가온,손이안,배나은,백시윤,허로아
target/release/dari group save '3학년 2반' --names "$class"
target/release/dari draw --group '3학년 2반' --winners 1 --no-repeat >/dev/null

# The first game is the draw, with a fresh seed. The bridge's seed starts D, D, D, U, U.
games="target/release/dari; target/release/dari bridge --length 5 --seed friday"
terminal new-session -d -x 112 -y 30 "$games" \; set status off \; set -s escape-time 0
xterm -name demo -fa D2Coding -fd D2Coding -fs 11 -bg '#15171c' -fg '#d8dee9' -b 8 -bw 0 -geometry 112x30+0+0 \
  -e tmux -u -T RGB -S "$work/socket" attach &
sleep 2
size=$(xwininfo -root -tree | awk '/"demo"/ { split($(NF - 1), part, "+"); print part[1] }')

ffmpeg -v error -nostdin -f x11grab -draw_mouse 0 -framerate 20 -video_size "$size" -i "$DISPLAY" -c:v png "$work/demo.mkv" &
recorder=$!
sleep 1.8

press 0.8 4
press 0.3 Down Down Space
press 1.6 Enter
press 6.6 Enter
press 2 Enter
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
