function __referee_offers
	set -l words (commandline -opc)
	set -l begun (commandline -ct)
	set -l program (string replace -r '^~/' "$HOME/" -- $words[1])
	set -e words[1]
	$program --complete $words "$begun" 2>/dev/null
end
complete -c referee -f -n 'count (__referee_offers) >/dev/null' -a '(__referee_offers)'
