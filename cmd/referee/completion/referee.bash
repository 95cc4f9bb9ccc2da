_referee() {
	local line=${COMP_LINE:0:COMP_POINT} words
	read -ra words <<<"$line"
	[[ $line == *' ' ]] && words+=('')
	local IFS=$'\n'
	COMPREPLY=($("${words[0]}" --complete "${words[@]:1}" 2>/dev/null))
	# bash starts a new word after "=", and replaces only that.
	[[ ${words[${#words[@]}-1]} == *=* ]] && COMPREPLY=("${COMPREPLY[@]#*=}")
	return 0
}
complete -o default -F _referee referee
