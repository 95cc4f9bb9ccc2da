#compdef referee
_referee() {
	local -a offers
	offers=(${(f)"$(${~words[1]} --complete "${(@)words[2,CURRENT]}" 2>/dev/null)"})
	if (( ${#offers} )); then
		compadd -- $offers
	else
		compset -P '--*='
		_files
	fi
}
if [[ $funcstack[1] == _referee ]]; then
	_referee "$@"
else
	(( $+functions[compdef] )) || { autoload -Uz compinit && compinit }
	compdef _referee referee
fi
