# Completes wolfe's commands, options, choices and file names, from three tables that the build
# puts before this text:
#   _wolfe_commands                    the commands
#   _wolfe_options[COMMAND]            its long options; the key is "wolfe" until there is a command
#   _wolfe_values["COMMAND OPTION"]    for an option with a value: its choices, if any, or FILE
# shellcheck shell=bash disable=SC2154

_wolfe() {
    local typed=$2 command=wolfe options_ended='' word
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ $word == -- ]] && options_ended=yes
        [[ $command == wolfe && " ${_wolfe_commands[*]} " == *" $word "* ]] && command=$word
    done

    # Bash splits --name=value into three words.
    local option=${COMP_WORDS[COMP_CWORD - 1]} attached=''
    if [[ ${COMP_WORDS[COMP_CWORD]} == = ]]; then
        attached=yes
    elif [[ $option == = ]]; then
        attached=yes option=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    local key="$command $option"
    local offer=${_wolfe_values[$key]-NONE}
    # The long name of an on-or-off option may stand alone.
    [[ $offer == 'off on' && $option == --* && ! $attached ]] && offer=NONE
    if [[ $options_ended && $command != wolfe ]]; then
        offer=FILE
    elif [[ $offer == NONE && $typed == -* ]]; then
        offer=${_wolfe_options[$command]}
    elif [[ $offer == NONE && $command == wolfe ]]; then
        offer=${_wolfe_commands[*]}
    fi

    COMPREPLY=()
    if [[ $offer == FILE || $offer == NONE ]]; then
        compopt -o default
    else
        mapfile -t COMPREPLY < <(compgen -W "$offer" -- "$typed")
    fi
}

complete -F _wolfe wolfe
