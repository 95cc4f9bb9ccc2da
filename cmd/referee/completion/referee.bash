_referee() {
	local line=${COMP_LINE:0:COMP_POINT} words
	read -ra words <<<"$line"
	[[ $line == *' ' ]] && words+=('')
	local IFS=$'\n' begun=${words[${#words[@]}-1]}
	COMPREPLY=($("${words[0]/#\~\//$HOME/}" --complete "${words[@]:1}" 2>/dev/null))
	# bash starts a new word after each "=", and replaces only the last.
	[[ $begun == *=* ]] && COMPREPLY=("${COMPREPLY[@]#"${begun%=*}="}")
	return 0
}
complete -o default -F _referee referee
