# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_morpion_global_optspecs
    string join \n color= h/help V/version
end

function __fish_morpion_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_morpion_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_morpion_using_subcommand
    set -l cmd (__fish_morpion_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c morpion -n "__fish_morpion_needs_command" -l color -d 'When to use colours' -r -f -a "auto\t''
always\t''
never\t''"
complete -c morpion -n "__fish_morpion_needs_command" -s h -l help -d 'Print help'
complete -c morpion -n "__fish_morpion_needs_command" -s V -l version -d 'Print version'
complete -c morpion -n "__fish_morpion_needs_command" -f -a "verify" -d 'Say whether games are legal, and explain each fault'
complete -c morpion -n "__fish_morpion_needs_command" -f -a "lint" -d 'Check games and the form of their files, for CI'
complete -c morpion -n "__fish_morpion_needs_command" -f -a "explain" -d 'Explain the code of a finding, or list all codes'
complete -c morpion -n "__fish_morpion_needs_command" -f -a "convert" -d 'Write games in another notation, keeping their order and orientation'
complete -c morpion -n "__fish_morpion_needs_command" -f -a "normalize" -d 'Write games in standard form, which is the same for every turn, reflection and order of a game'
complete -c morpion -n "__fish_morpion_needs_command" -f -a "compare" -d 'Say whether two games are the same, and how much they share'
complete -c morpion -n "__fish_morpion_needs_command" -f -a "dedupe" -d 'Write each distinct game once, in standard form, and name the duplicates'
complete -c morpion -n "__fish_morpion_needs_command" -f -a "render" -d 'Draw games: as PNG, SVG, an animated GIF, a page that replays them, or text'
complete -c morpion -n "__fish_morpion_needs_command" -f -a "recover" -d 'Write a legal game from its picture, its numbered points, or its lines in any order'
complete -c morpion -n "__fish_morpion_needs_command" -f -a "repair" -d 'Write the nearest legal record to a damaged one'
complete -c morpion -n "__fish_morpion_needs_command" -f -a "play" -d 'Play in the terminal, step through a record, or write random games'
complete -c morpion -n "__fish_morpion_needs_command" -f -a "search" -d 'Search for a long game'
complete -c morpion -n "__fish_morpion_needs_command" -f -a "count" -d 'Count the distinct grids, up to symmetry, after each number of moves'
complete -c morpion -n "__fish_morpion_needs_command" -f -a "peg" -d 'Peg solitaire: verify, convert, draw, solve, count and play'
complete -c morpion -n "__fish_morpion_needs_command" -f -a "hexplore" -d 'Hexplore: play, solve, verify and draw'
complete -c morpion -n "__fish_morpion_needs_command" -f -a "completions" -d 'Print the completion script for a shell'
complete -c morpion -n "__fish_morpion_needs_command" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c morpion -n "__fish_morpion_using_subcommand verify" -l color -d 'When to use colours' -r -f -a "auto\t''
always\t''
never\t''"
complete -c morpion -n "__fish_morpion_using_subcommand verify" -l format -d 'How to print the verdicts [default: by the extension of -o, or human]' -r -f -a "human\t'For people'
json\t'One JSON object a line'"
complete -c morpion -n "__fish_morpion_using_subcommand verify" -s o -l output -d 'Write the report to this file' -r -F
complete -c morpion -n "__fish_morpion_using_subcommand verify" -l config -d 'Use this configuration, and not the nearest morpion.toml' -r -F
complete -c morpion -n "__fish_morpion_using_subcommand verify" -l variant -d 'Judge by this variant: 5T, 5D, 4T or 4D. With `#` after it, any start is allowed' -r
complete -c morpion -n "__fish_morpion_using_subcommand verify" -l reference -d 'Where the cross\'s reference point is, whatever the file says' -r
complete -c morpion -n "__fish_morpion_using_subcommand verify" -l from -d 'Read this notation, instead of telling it by content' -r -f -a "svg\t''
png\t''
gillioz\t''
json\t''
msr\t''
pipes\t''
flammenkamp\t''
excoffier\t''
pentasol\t''
pentasol-tight\t''
pack\t''"
complete -c morpion -n "__fish_morpion_using_subcommand verify" -l encoding -d 'The text\'s encoding, such as windows-1252 [default: UTF-8, or what a byte order mark says]' -r
complete -c morpion -n "__fish_morpion_using_subcommand verify" -l game -d 'Take only game number N of each file, from 1' -r
complete -c morpion -n "__fish_morpion_using_subcommand verify" -l threads -d 'The number of threads [default: one for each core]' -r
complete -c morpion -n "__fish_morpion_using_subcommand verify" -s q -l quiet -d 'Print only the faults and the totals'
complete -c morpion -n "__fish_morpion_using_subcommand verify" -l histogram -d 'End with a histogram of the scores'
complete -c morpion -n "__fish_morpion_using_subcommand verify" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c morpion -n "__fish_morpion_using_subcommand lint" -l color -d 'When to use colours' -r -f -a "auto\t''
always\t''
never\t''"
complete -c morpion -n "__fish_morpion_using_subcommand lint" -l format -d 'How to report [default: human]' -r -f -a "human\t'For people'
json\t'One JSON object a game'
github\t'Annotations for GitHub Actions'
sarif\t'SARIF 2.1.0, for code scanning'"
complete -c morpion -n "__fish_morpion_using_subcommand lint" -s o -l output -d 'Also write a report to this file: .sarif or .json' -r -F
complete -c morpion -n "__fish_morpion_using_subcommand lint" -l config -d 'Use this configuration, and not the nearest morpion.toml' -r -F
complete -c morpion -n "__fish_morpion_using_subcommand lint" -l variant -d 'Judge by this variant: 5T, 5D, 4T or 4D. With `#` after it, any start is allowed' -r
complete -c morpion -n "__fish_morpion_using_subcommand lint" -l reference -d 'Where the cross\'s reference point is, whatever the file says' -r
complete -c morpion -n "__fish_morpion_using_subcommand lint" -l from -d 'Read this notation, instead of telling it by content' -r -f -a "svg\t''
png\t''
gillioz\t''
json\t''
msr\t''
pipes\t''
flammenkamp\t''
excoffier\t''
pentasol\t''
pentasol-tight\t''
pack\t''"
complete -c morpion -n "__fish_morpion_using_subcommand lint" -l encoding -d 'The text\'s encoding, such as windows-1252 [default: UTF-8, or what a byte order mark says]' -r
complete -c morpion -n "__fish_morpion_using_subcommand lint" -l game -d 'Take only game number N of each file, from 1' -r
complete -c morpion -n "__fish_morpion_using_subcommand lint" -l threads -d 'The number of threads [default: one for each core]' -r
complete -c morpion -n "__fish_morpion_using_subcommand lint" -l fix -d 'Mend what can be mended, in place, and report the rest'
complete -c morpion -n "__fish_morpion_using_subcommand lint" -l diff -d 'Show what --fix would change, and change nothing. The run fails if there is a change'
complete -c morpion -n "__fish_morpion_using_subcommand lint" -l strict -d 'Fail on warnings too'
complete -c morpion -n "__fish_morpion_using_subcommand lint" -l force-exclude -d 'Treat named files as if found in a folder: obey the excludes, and pass over those with no moves'
complete -c morpion -n "__fish_morpion_using_subcommand lint" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c morpion -n "__fish_morpion_using_subcommand explain" -l color -d 'When to use colours' -r -f -a "auto\t''
always\t''
never\t''"
complete -c morpion -n "__fish_morpion_using_subcommand explain" -s h -l help -d 'Print help'
complete -c morpion -n "__fish_morpion_using_subcommand convert" -l color -d 'When to use colours' -r -f -a "auto\t''
always\t''
never\t''"
complete -c morpion -n "__fish_morpion_using_subcommand convert" -l to -d 'The notation to write [default: by the extension of -o]' -r -f -a "json\t''
msr\t''
flammenkamp\t''
excoffier\t''
pentasol\t''
pack\t''"
complete -c morpion -n "__fish_morpion_using_subcommand convert" -s o -l output -d 'Write to this file' -r -F
complete -c morpion -n "__fish_morpion_using_subcommand convert" -l variant -d 'Judge by this variant: 5T, 5D, 4T or 4D. With `#` after it, any start is allowed' -r
complete -c morpion -n "__fish_morpion_using_subcommand convert" -l reference -d 'Where the cross\'s reference point is, whatever the file says' -r
complete -c morpion -n "__fish_morpion_using_subcommand convert" -l from -d 'Read this notation, instead of telling it by content' -r -f -a "svg\t''
png\t''
gillioz\t''
json\t''
msr\t''
pipes\t''
flammenkamp\t''
excoffier\t''
pentasol\t''
pentasol-tight\t''
pack\t''"
complete -c morpion -n "__fish_morpion_using_subcommand convert" -l encoding -d 'The text\'s encoding, such as windows-1252 [default: UTF-8, or what a byte order mark says]' -r
complete -c morpion -n "__fish_morpion_using_subcommand convert" -l game -d 'Take only game number N of each file, from 1' -r
complete -c morpion -n "__fish_morpion_using_subcommand convert" -l threads -d 'The number of threads [default: one for each core]' -r
complete -c morpion -n "__fish_morpion_using_subcommand convert" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c morpion -n "__fish_morpion_using_subcommand normalize" -l color -d 'When to use colours' -r -f -a "auto\t''
always\t''
never\t''"
complete -c morpion -n "__fish_morpion_using_subcommand normalize" -s o -l output -d 'Write to this file' -r -F
complete -c morpion -n "__fish_morpion_using_subcommand normalize" -l variant -d 'Judge by this variant: 5T, 5D, 4T or 4D. With `#` after it, any start is allowed' -r
complete -c morpion -n "__fish_morpion_using_subcommand normalize" -l reference -d 'Where the cross\'s reference point is, whatever the file says' -r
complete -c morpion -n "__fish_morpion_using_subcommand normalize" -l from -d 'Read this notation, instead of telling it by content' -r -f -a "svg\t''
png\t''
gillioz\t''
json\t''
msr\t''
pipes\t''
flammenkamp\t''
excoffier\t''
pentasol\t''
pentasol-tight\t''
pack\t''"
complete -c morpion -n "__fish_morpion_using_subcommand normalize" -l encoding -d 'The text\'s encoding, such as windows-1252 [default: UTF-8, or what a byte order mark says]' -r
complete -c morpion -n "__fish_morpion_using_subcommand normalize" -l game -d 'Take only game number N of each file, from 1' -r
complete -c morpion -n "__fish_morpion_using_subcommand normalize" -l threads -d 'The number of threads [default: one for each core]' -r
complete -c morpion -n "__fish_morpion_using_subcommand normalize" -l bare -d 'Leave out the variant, metadata, comments and notes. The SHA-256 of this text is the fingerprint'
complete -c morpion -n "__fish_morpion_using_subcommand normalize" -s h -l help -d 'Print help'
complete -c morpion -n "__fish_morpion_using_subcommand compare" -l color -d 'When to use colours' -r -f -a "auto\t''
always\t''
never\t''"
complete -c morpion -n "__fish_morpion_using_subcommand compare" -l games -d 'Take game M of the first file and game N of the second' -r
complete -c morpion -n "__fish_morpion_using_subcommand compare" -l format -d 'How to print the result' -r -f -a "human\t'For people'
json\t'One JSON object a line'"
complete -c morpion -n "__fish_morpion_using_subcommand compare" -s o -l output -d 'Also draw the games over each other, as .png or .svg' -r -F
complete -c morpion -n "__fish_morpion_using_subcommand compare" -l variant -d 'Judge by this variant: 5T, 5D, 4T or 4D. With `#` after it, any start is allowed' -r
complete -c morpion -n "__fish_morpion_using_subcommand compare" -l reference -d 'Where the cross\'s reference point is, whatever the file says' -r
complete -c morpion -n "__fish_morpion_using_subcommand compare" -l from -d 'Read this notation, instead of telling it by content' -r -f -a "svg\t''
png\t''
gillioz\t''
json\t''
msr\t''
pipes\t''
flammenkamp\t''
excoffier\t''
pentasol\t''
pentasol-tight\t''
pack\t''"
complete -c morpion -n "__fish_morpion_using_subcommand compare" -l encoding -d 'The text\'s encoding, such as windows-1252 [default: UTF-8, or what a byte order mark says]' -r
complete -c morpion -n "__fish_morpion_using_subcommand compare" -l game -d 'Take only game number N of each file, from 1' -r
complete -c morpion -n "__fish_morpion_using_subcommand compare" -l cell -d 'The distance between neighbouring points, in pixels' -r
complete -c morpion -n "__fish_morpion_using_subcommand compare" -l monochrome -d 'Use no colours, for print'
complete -c morpion -n "__fish_morpion_using_subcommand compare" -l dark -d 'Draw light on dark'
complete -c morpion -n "__fish_morpion_using_subcommand compare" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c morpion -n "__fish_morpion_using_subcommand dedupe" -l color -d 'When to use colours' -r -f -a "auto\t''
always\t''
never\t''"
complete -c morpion -n "__fish_morpion_using_subcommand dedupe" -l against -d 'Keep only games that are not in this file or folder, and name the nearest known game of each. May be repeated' -r -F
complete -c morpion -n "__fish_morpion_using_subcommand dedupe" -l format -d 'With json, standard output has a report on each game, and the games are written only with -o' -r -f -a "human\t'For people'
json\t'One JSON object a line'"
complete -c morpion -n "__fish_morpion_using_subcommand dedupe" -s o -l output -d 'Write the distinct games to this file' -r -F
complete -c morpion -n "__fish_morpion_using_subcommand dedupe" -l variant -d 'Judge by this variant: 5T, 5D, 4T or 4D. With `#` after it, any start is allowed' -r
complete -c morpion -n "__fish_morpion_using_subcommand dedupe" -l reference -d 'Where the cross\'s reference point is, whatever the file says' -r
complete -c morpion -n "__fish_morpion_using_subcommand dedupe" -l from -d 'Read this notation, instead of telling it by content' -r -f -a "svg\t''
png\t''
gillioz\t''
json\t''
msr\t''
pipes\t''
flammenkamp\t''
excoffier\t''
pentasol\t''
pentasol-tight\t''
pack\t''"
complete -c morpion -n "__fish_morpion_using_subcommand dedupe" -l encoding -d 'The text\'s encoding, such as windows-1252 [default: UTF-8, or what a byte order mark says]' -r
complete -c morpion -n "__fish_morpion_using_subcommand dedupe" -l game -d 'Take only game number N of each file, from 1' -r
complete -c morpion -n "__fish_morpion_using_subcommand dedupe" -l threads -d 'The number of threads [default: one for each core]' -r
complete -c morpion -n "__fish_morpion_using_subcommand dedupe" -l bare -d 'Leave out the variant, metadata, comments and notes'
complete -c morpion -n "__fish_morpion_using_subcommand dedupe" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c morpion -n "__fish_morpion_using_subcommand render" -l color -d 'When to use colours' -r -f -a "auto\t''
always\t''
never\t''"
complete -c morpion -n "__fish_morpion_using_subcommand render" -s o -l output -d 'Write this file, or a picture for each game into this folder [default: text on standard output]' -r -F
complete -c morpion -n "__fish_morpion_using_subcommand render" -l format -d 'The format [default: by the extension of -o; png for a folder]' -r -f -a "png\t''
svg\t''
gif\t''
html\t''
text\t''"
complete -c morpion -n "__fish_morpion_using_subcommand render" -l variant -d 'Judge by this variant: 5T, 5D, 4T or 4D. With `#` after it, any start is allowed' -r
complete -c morpion -n "__fish_morpion_using_subcommand render" -l reference -d 'Where the cross\'s reference point is, whatever the file says' -r
complete -c morpion -n "__fish_morpion_using_subcommand render" -l from -d 'Read this notation, instead of telling it by content' -r -f -a "svg\t''
png\t''
gillioz\t''
json\t''
msr\t''
pipes\t''
flammenkamp\t''
excoffier\t''
pentasol\t''
pentasol-tight\t''
pack\t''"
complete -c morpion -n "__fish_morpion_using_subcommand render" -l encoding -d 'The text\'s encoding, such as windows-1252 [default: UTF-8, or what a byte order mark says]' -r
complete -c morpion -n "__fish_morpion_using_subcommand render" -l game -d 'Take only game number N of each file, from 1' -r
complete -c morpion -n "__fish_morpion_using_subcommand render" -l threads -d 'The number of threads [default: one for each core]' -r
complete -c morpion -n "__fish_morpion_using_subcommand render" -l cell -d 'The distance between neighbouring points, in pixels' -r
complete -c morpion -n "__fish_morpion_using_subcommand render" -l after -d 'Draw the position after move N' -r
complete -c morpion -n "__fish_morpion_using_subcommand render" -l delay -d 'Milliseconds from one move of a GIF to the next' -r
complete -c morpion -n "__fish_morpion_using_subcommand render" -l monochrome -d 'Use no colours, for print'
complete -c morpion -n "__fish_morpion_using_subcommand render" -l dark -d 'Draw light on dark'
complete -c morpion -n "__fish_morpion_using_subcommand render" -l no-numbers -d 'Leave out the numbers of the moves'
complete -c morpion -n "__fish_morpion_using_subcommand render" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c morpion -n "__fish_morpion_using_subcommand recover" -l color -d 'When to use colours' -r -f -a "auto\t''
always\t''
never\t''"
complete -c morpion -n "__fish_morpion_using_subcommand recover" -s o -l output -d 'Write the game to this file, in the notation of its extension if that names one' -r -F
complete -c morpion -n "__fish_morpion_using_subcommand recover" -l show -d 'Draw what was seen, and any fault, to this file: a PNG over the input if that is a picture, or else a diagram' -r -F
complete -c morpion -n "__fish_morpion_using_subcommand recover" -l cell -d 'The picture\'s distance between neighbouring points, in pixels: one number, or width and height' -r
complete -c morpion -n "__fish_morpion_using_subcommand recover" -l origin -d 'The pixel of any one point in the picture, from the top left' -r
complete -c morpion -n "__fish_morpion_using_subcommand recover" -l variant -d 'Judge by this variant: 5T, 5D, 4T or 4D. With `#` after it, any start is allowed' -r
complete -c morpion -n "__fish_morpion_using_subcommand recover" -l reference -d 'Where the cross\'s reference point is, whatever the file says' -r
complete -c morpion -n "__fish_morpion_using_subcommand recover" -l from -d 'Read this notation, instead of telling it by content' -r -f -a "svg\t''
png\t''
gillioz\t''
json\t''
msr\t''
pipes\t''
flammenkamp\t''
excoffier\t''
pentasol\t''
pentasol-tight\t''
pack\t''"
complete -c morpion -n "__fish_morpion_using_subcommand recover" -l encoding -d 'The text\'s encoding, such as windows-1252 [default: UTF-8, or what a byte order mark says]' -r
complete -c morpion -n "__fish_morpion_using_subcommand recover" -l game -d 'Take only game number N of each file, from 1' -r
complete -c morpion -n "__fish_morpion_using_subcommand recover" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c morpion -n "__fish_morpion_using_subcommand repair" -l color -d 'When to use colours' -r -f -a "auto\t''
always\t''
never\t''"
complete -c morpion -n "__fish_morpion_using_subcommand repair" -s o -l output -d 'Write to this file, in the notation of its extension if that names one' -r -F
complete -c morpion -n "__fish_morpion_using_subcommand repair" -l variant -d 'Judge by this variant: 5T, 5D, 4T or 4D. With `#` after it, any start is allowed' -r
complete -c morpion -n "__fish_morpion_using_subcommand repair" -l reference -d 'Where the cross\'s reference point is, whatever the file says' -r
complete -c morpion -n "__fish_morpion_using_subcommand repair" -l from -d 'Read this notation, instead of telling it by content' -r -f -a "svg\t''
png\t''
gillioz\t''
json\t''
msr\t''
pipes\t''
flammenkamp\t''
excoffier\t''
pentasol\t''
pentasol-tight\t''
pack\t''"
complete -c morpion -n "__fish_morpion_using_subcommand repair" -l encoding -d 'The text\'s encoding, such as windows-1252 [default: UTF-8, or what a byte order mark says]' -r
complete -c morpion -n "__fish_morpion_using_subcommand repair" -l game -d 'Take only game number N of each file, from 1' -r
complete -c morpion -n "__fish_morpion_using_subcommand repair" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c morpion -n "__fish_morpion_using_subcommand play" -l color -d 'When to use colours' -r -f -a "auto\t''
always\t''
never\t''"
complete -c morpion -n "__fish_morpion_using_subcommand play" -l games -d 'How many random games to write [default: 1]' -r
complete -c morpion -n "__fish_morpion_using_subcommand play" -l seed -d 'The seed of the random moves [default: a fresh one]' -r
complete -c morpion -n "__fish_morpion_using_subcommand play" -l to -d 'The notation of the random games [default: by the extension of -o, or flammenkamp]' -r -f -a "json\t''
msr\t''
flammenkamp\t''
excoffier\t''
pentasol\t''
pack\t''"
complete -c morpion -n "__fish_morpion_using_subcommand play" -s o -l output -d 'Where the random games go, or the name that saving offers' -r -F
complete -c morpion -n "__fish_morpion_using_subcommand play" -l reference -d 'Where the cross\'s reference point is, whatever the file says' -r
complete -c morpion -n "__fish_morpion_using_subcommand play" -l from -d 'Read this notation, instead of telling it by content' -r -f -a "svg\t''
png\t''
gillioz\t''
json\t''
msr\t''
pipes\t''
flammenkamp\t''
excoffier\t''
pentasol\t''
pentasol-tight\t''
pack\t''"
complete -c morpion -n "__fish_morpion_using_subcommand play" -l encoding -d 'The text\'s encoding, such as windows-1252 [default: UTF-8, or what a byte order mark says]' -r
complete -c morpion -n "__fish_morpion_using_subcommand play" -l game -d 'Take only game number N of each file, from 1' -r
complete -c morpion -n "__fish_morpion_using_subcommand play" -l variant -d 'The rules: 5T, 5D, 4T or 4D [default: the file\'s, or 5T]' -r
complete -c morpion -n "__fish_morpion_using_subcommand play" -l random -d 'Write finished games, each move drawn uniformly from the legal ones. No terminal is needed'
complete -c morpion -n "__fish_morpion_using_subcommand play" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c morpion -n "__fish_morpion_using_subcommand search" -l color -d 'When to use colours' -r -f -a "auto\t''
always\t''
never\t''"
complete -c morpion -n "__fish_morpion_using_subcommand search" -l time -d 'How long to search, such as 90s, 10m or 2h [default: 60s, unless --iterations is given]' -r
complete -c morpion -n "__fish_morpion_using_subcommand search" -l iterations -d 'How many games to try. With --seed, this gives the same game on any number of threads' -r
complete -c morpion -n "__fish_morpion_using_subcommand search" -l target -d 'Stop early at a game of this many moves' -r
complete -c morpion -n "__fish_morpion_using_subcommand search" -l seed -d 'The seed of the random choices [default: a fresh one]' -r
complete -c morpion -n "__fish_morpion_using_subcommand search" -l from -d 'Improve on the game in this file' -r -F
complete -c morpion -n "__fish_morpion_using_subcommand search" -l keep -d 'Leave the first N moves of that game as they are' -r
complete -c morpion -n "__fish_morpion_using_subcommand search" -s o -l output -d 'Write to this file, and again whenever a longer game is found. Its extension picks the notation' -r -F
complete -c morpion -n "__fish_morpion_using_subcommand search" -l threads -d 'The number of threads [default: one for each core]' -r
complete -c morpion -n "__fish_morpion_using_subcommand search" -l reference -d 'Where the cross\'s reference point is, whatever the file says' -r
complete -c morpion -n "__fish_morpion_using_subcommand search" -l encoding -d 'The text\'s encoding, such as windows-1252 [default: UTF-8, or what a byte order mark says]' -r
complete -c morpion -n "__fish_morpion_using_subcommand search" -l game -d 'Take only game number N of each file, from 1' -r
complete -c morpion -n "__fish_morpion_using_subcommand search" -l notation -d 'Read this notation, instead of telling it by content' -r -f -a "svg\t''
png\t''
gillioz\t''
json\t''
msr\t''
pipes\t''
flammenkamp\t''
excoffier\t''
pentasol\t''
pentasol-tight\t''
pack\t''"
complete -c morpion -n "__fish_morpion_using_subcommand search" -l variant -d 'The rules: 5T, 5D, 4T or 4D [default: the file\'s, or 5T]' -r
complete -c morpion -n "__fish_morpion_using_subcommand search" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c morpion -n "__fish_morpion_using_subcommand count" -l color -d 'When to use colours' -r -f -a "auto\t''
always\t''
never\t''"
complete -c morpion -n "__fish_morpion_using_subcommand count" -l moves -d 'Count up to this many moves' -r
complete -c morpion -n "__fish_morpion_using_subcommand count" -l variant -d 'The rules: 5T, 5D, 4T or 4D' -r
complete -c morpion -n "__fish_morpion_using_subcommand count" -l shard -d 'Do part I of N, from 1, and write a partial result for --merge' -r
complete -c morpion -n "__fish_morpion_using_subcommand count" -l merge -d 'Add up the partial results of all N shards' -r -F
complete -c morpion -n "__fish_morpion_using_subcommand count" -l format -d 'How to print the counts [default: json if -o ends in .json or .jsonl, or else human]' -r -f -a "human\t'For people'
json\t'One JSON object a line'"
complete -c morpion -n "__fish_morpion_using_subcommand count" -s o -l output -d 'Write to this file, once the count is complete' -r -F
complete -c morpion -n "__fish_morpion_using_subcommand count" -l threads -d 'The number of threads [default: one for each core]' -r
complete -c morpion -n "__fish_morpion_using_subcommand count" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c morpion -n "__fish_morpion_using_subcommand peg; and not __fish_seen_subcommand_from verify convert normalize render solve count play help" -l color -d 'When to use colours' -r -f -a "auto\t''
always\t''
never\t''"
complete -c morpion -n "__fish_morpion_using_subcommand peg; and not __fish_seen_subcommand_from verify convert normalize render solve count play help" -s h -l help -d 'Print help'
complete -c morpion -n "__fish_morpion_using_subcommand peg; and not __fish_seen_subcommand_from verify convert normalize render solve count play help" -f -a "verify" -d 'Say whether games are legal, and explain the first fault of each'
complete -c morpion -n "__fish_morpion_using_subcommand peg; and not __fish_seen_subcommand_from verify convert normalize render solve count play help" -f -a "convert" -d 'Write a game in another notation, with its comments'
complete -c morpion -n "__fish_morpion_using_subcommand peg; and not __fish_seen_subcommand_from verify convert normalize render solve count play help" -f -a "normalize" -d 'Write a game in standard form, which is the same for every turn, reflection and order of independent jumps'
complete -c morpion -n "__fish_morpion_using_subcommand peg; and not __fish_seen_subcommand_from verify convert normalize render solve count play help" -f -a "render" -d 'Draw a game: a strip of positions as text, PNG or SVG, or an animated GIF'
complete -c morpion -n "__fish_morpion_using_subcommand peg; and not __fish_seen_subcommand_from verify convert normalize render solve count play help" -f -a "solve" -d 'Write a solution, or prove by the colouring that there is none'
complete -c morpion -n "__fish_morpion_using_subcommand peg; and not __fish_seen_subcommand_from verify convert normalize render solve count play help" -f -a "count" -d 'Count the positions and the solutions of the English central game'
complete -c morpion -n "__fish_morpion_using_subcommand peg; and not __fish_seen_subcommand_from verify convert normalize render solve count play help" -f -a "play" -d 'Play at a prompt, with undo, redo and hints'
complete -c morpion -n "__fish_morpion_using_subcommand peg; and not __fish_seen_subcommand_from verify convert normalize render solve count play help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from verify" -l color -d 'When to use colours' -r -f -a "auto\t''
always\t''
never\t''"
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from verify" -l format -d 'How to print the verdicts [default: by the extension of -o, or human]' -r -f -a "human\t'For people'
json\t'One JSON object a line'"
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from verify" -s o -l output -d 'Write the report to this file' -r -F
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from verify" -l board -d 'The board [default: what the file says, or what its jumps fit]' -r -f -a "english\t''
french\t''"
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from verify" -l start -d 'Require this hole to be the empty one at first' -r
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from verify" -l finish -d 'Require the game to end with one peg, in this hole' -r
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from verify" -l from -d 'Read this notation, instead of telling it by content' -r -f -a "algebraic\t''
digits\t''
numbers\t''
letters\t''
pairs\t''
jump-list\t''"
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from verify" -l encoding -d 'The text\'s encoding, such as windows-1252 [default: UTF-8, or what a byte order mark says]' -r
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from verify" -s q -l quiet -d 'Print only the faults and the totals'
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from verify" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from convert" -l color -d 'When to use colours' -r -f -a "auto\t''
always\t''
never\t''"
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from convert" -l to -d 'The notation to write' -r -f -a "algebraic\t''
digits\t''
numbers\t''
letters\t''
pairs\t''
jump-list\t''"
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from convert" -s o -l output -d 'Write to this file' -r -F
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from convert" -l board -d 'The board [default: what the file says, or what its jumps fit]' -r -f -a "english\t''
french\t''"
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from convert" -l start -d 'Require this hole to be the empty one at first' -r
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from convert" -l finish -d 'Require the game to end with one peg, in this hole' -r
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from convert" -l from -d 'Read this notation, instead of telling it by content' -r -f -a "algebraic\t''
digits\t''
numbers\t''
letters\t''
pairs\t''
jump-list\t''"
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from convert" -l encoding -d 'The text\'s encoding, such as windows-1252 [default: UTF-8, or what a byte order mark says]' -r
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from convert" -s h -l help -d 'Print help'
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from normalize" -l color -d 'When to use colours' -r -f -a "auto\t''
always\t''
never\t''"
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from normalize" -s o -l output -d 'Write to this file' -r -F
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from normalize" -l board -d 'The board [default: what the file says, or what its jumps fit]' -r -f -a "english\t''
french\t''"
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from normalize" -l start -d 'Require this hole to be the empty one at first' -r
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from normalize" -l finish -d 'Require the game to end with one peg, in this hole' -r
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from normalize" -l from -d 'Read this notation, instead of telling it by content' -r -f -a "algebraic\t''
digits\t''
numbers\t''
letters\t''
pairs\t''
jump-list\t''"
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from normalize" -l encoding -d 'The text\'s encoding, such as windows-1252 [default: UTF-8, or what a byte order mark says]' -r
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from normalize" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from render" -l color -d 'When to use colours' -r -f -a "auto\t''
always\t''
never\t''"
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from render" -s o -l output -d 'Write to this file' -r -F
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from render" -l board -d 'The board [default: what the file says, or what its jumps fit]' -r -f -a "english\t''
french\t''"
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from render" -l start -d 'Require this hole to be the empty one at first' -r
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from render" -l finish -d 'Require the game to end with one peg, in this hole' -r
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from render" -l from -d 'Read this notation, instead of telling it by content' -r -f -a "algebraic\t''
digits\t''
numbers\t''
letters\t''
pairs\t''
jump-list\t''"
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from render" -l encoding -d 'The text\'s encoding, such as windows-1252 [default: UTF-8, or what a byte order mark says]' -r
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from render" -l cell -d 'The distance between neighbouring points, in pixels' -r
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from render" -l monochrome -d 'Use no colours, for print'
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from render" -l dark -d 'Draw light on dark'
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from render" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from solve" -l color -d 'When to use colours' -r -f -a "auto\t''
always\t''
never\t''"
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from solve" -l board -d 'The board' -r -f -a "english\t''
french\t''"
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from solve" -l start -d 'The hole that is empty at first' -r
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from solve" -l finish -d 'The hole for the last peg [default: the start on the English board, any on the French]' -r
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from solve" -l method -d 'The solver' -r -f -a "search\t'A beam search, which solves every problem that has a solution'
genetic\t'Evolve a weight for each hole, and play greedily by the weights'"
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from solve" -l seed -d 'The seed of the genetic solver [default: 1]' -r
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from solve" -l generations -d 'Stop the genetic solver after so many generations [default: 10000]' -r
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from solve" -s o -l output -d 'Write the solution to this file' -r -F
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from solve" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from count" -l color -d 'When to use colours' -r -f -a "auto\t''
always\t''
never\t''"
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from count" -l format -d 'How to print the figures' -r -f -a "human\t'For people'
json\t'One JSON object a line'"
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from count" -l threads -d 'The number of threads [default: one for each core]' -r
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from count" -l by-jump -d 'Also give the positions after each number of jumps'
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from count" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from play" -l color -d 'When to use colours' -r -f -a "auto\t''
always\t''
never\t''"
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from play" -l board -d 'The board' -r -f -a "english\t''
french\t''"
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from play" -l start -d 'The hole that is empty at first' -r
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from play" -l finish -d 'The hole for the last peg [default: the start on the English board, any on the French]' -r
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from play" -s o -l output -d 'Save the game to this file when it ends' -r -F
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from play" -s h -l help -d 'Print help'
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from help" -f -a "verify" -d 'Say whether games are legal, and explain the first fault of each'
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from help" -f -a "convert" -d 'Write a game in another notation, with its comments'
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from help" -f -a "normalize" -d 'Write a game in standard form, which is the same for every turn, reflection and order of independent jumps'
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from help" -f -a "render" -d 'Draw a game: a strip of positions as text, PNG or SVG, or an animated GIF'
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from help" -f -a "solve" -d 'Write a solution, or prove by the colouring that there is none'
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from help" -f -a "count" -d 'Count the positions and the solutions of the English central game'
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from help" -f -a "play" -d 'Play at a prompt, with undo, redo and hints'
complete -c morpion -n "__fish_morpion_using_subcommand peg; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c morpion -n "__fish_morpion_using_subcommand hexplore; and not __fish_seen_subcommand_from play solve verify render help" -l color -d 'When to use colours' -r -f -a "auto\t''
always\t''
never\t''"
complete -c morpion -n "__fish_morpion_using_subcommand hexplore; and not __fish_seen_subcommand_from play solve verify render help" -s h -l help -d 'Print help'
complete -c morpion -n "__fish_morpion_using_subcommand hexplore; and not __fish_seen_subcommand_from play solve verify render help" -f -a "play" -d 'Open the cells of a hidden board at a prompt, with hints'
complete -c morpion -n "__fish_morpion_using_subcommand hexplore; and not __fish_seen_subcommand_from play solve verify render help" -f -a "solve" -d 'Let the automatic player play: one hidden board, many, or a game on a server'
complete -c morpion -n "__fish_morpion_using_subcommand hexplore; and not __fish_seen_subcommand_from play solve verify render help" -f -a "verify" -d 'Say whether transcripts are legal, who won, and in how many probes'
complete -c morpion -n "__fish_morpion_using_subcommand hexplore; and not __fish_seen_subcommand_from play solve verify render help" -f -a "render" -d 'Draw a transcript with its chain: as text, PNG or SVG, or as an animated GIF'
complete -c morpion -n "__fish_morpion_using_subcommand hexplore; and not __fish_seen_subcommand_from play solve verify render help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c morpion -n "__fish_morpion_using_subcommand hexplore; and __fish_seen_subcommand_from play" -l color -d 'When to use colours' -r -f -a "auto\t''
always\t''
never\t''"
complete -c morpion -n "__fish_morpion_using_subcommand hexplore; and __fish_seen_subcommand_from play" -l size -d 'The cells along a side of the board, up to 26' -r
complete -c morpion -n "__fish_morpion_using_subcommand hexplore; and __fish_seen_subcommand_from play" -l seed -d 'The seed of the hidden board [default: a random one, which is shown]' -r
complete -c morpion -n "__fish_morpion_using_subcommand hexplore; and __fish_seen_subcommand_from play" -s o -l output -d 'Save the transcript to this file when the game ends' -r -F
complete -c morpion -n "__fish_morpion_using_subcommand hexplore; and __fish_seen_subcommand_from play" -s h -l help -d 'Print help'
complete -c morpion -n "__fish_morpion_using_subcommand hexplore; and __fish_seen_subcommand_from solve" -l color -d 'When to use colours' -r -f -a "auto\t''
always\t''
never\t''"
complete -c morpion -n "__fish_morpion_using_subcommand hexplore; and __fish_seen_subcommand_from solve" -l size -d 'The cells along a side of the board, up to 26' -r
complete -c morpion -n "__fish_morpion_using_subcommand hexplore; and __fish_seen_subcommand_from solve" -l seed -d 'The seed of the hidden board, or of the first of many' -r
complete -c morpion -n "__fish_morpion_using_subcommand hexplore; and __fish_seen_subcommand_from solve" -l games -d 'Play so many boards, and report the mean probes and the share won within 40' -r
complete -c morpion -n "__fish_morpion_using_subcommand hexplore; and __fish_seen_subcommand_from solve" -l format -d 'How to print the result' -r -f -a "human\t'For people'
json\t'One JSON object a line'"
complete -c morpion -n "__fish_morpion_using_subcommand hexplore; and __fish_seen_subcommand_from solve" -s o -l output -d 'Save the transcript to this file' -r -F
complete -c morpion -n "__fish_morpion_using_subcommand hexplore; and __fish_seen_subcommand_from solve" -l threads -d 'The number of threads [default: one for each core]' -r
complete -c morpion -n "__fish_morpion_using_subcommand hexplore; and __fish_seen_subcommand_from solve" -l url -d 'Play one game on the server at this address, until the server ends it' -r
complete -c morpion -n "__fish_morpion_using_subcommand hexplore; and __fish_seen_subcommand_from solve" -l token -d 'The token for the server. It is never printed or saved' -r
complete -c morpion -n "__fish_morpion_using_subcommand hexplore; and __fish_seen_subcommand_from solve" -l timeout -d 'How long to wait for each reply' -r
complete -c morpion -n "__fish_morpion_using_subcommand hexplore; and __fish_seen_subcommand_from solve" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c morpion -n "__fish_morpion_using_subcommand hexplore; and __fish_seen_subcommand_from verify" -l color -d 'When to use colours' -r -f -a "auto\t''
always\t''
never\t''"
complete -c morpion -n "__fish_morpion_using_subcommand hexplore; and __fish_seen_subcommand_from verify" -l format -d 'How to print the verdicts [default: by the extension of -o, or human]' -r -f -a "human\t'For people'
json\t'One JSON object a line'"
complete -c morpion -n "__fish_morpion_using_subcommand hexplore; and __fish_seen_subcommand_from verify" -s o -l output -d 'Write the report to this file' -r -F
complete -c morpion -n "__fish_morpion_using_subcommand hexplore; and __fish_seen_subcommand_from verify" -l size -d 'The cells along a side of the board, up to 26 [default: what the file says, or 13]' -r
complete -c morpion -n "__fish_morpion_using_subcommand hexplore; and __fish_seen_subcommand_from verify" -l encoding -d 'The text\'s encoding, such as windows-1252 [default: UTF-8, or what a byte order mark says]' -r
complete -c morpion -n "__fish_morpion_using_subcommand hexplore; and __fish_seen_subcommand_from verify" -s q -l quiet -d 'Print only the faults and the totals'
complete -c morpion -n "__fish_morpion_using_subcommand hexplore; and __fish_seen_subcommand_from verify" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c morpion -n "__fish_morpion_using_subcommand hexplore; and __fish_seen_subcommand_from render" -l color -d 'When to use colours' -r -f -a "auto\t''
always\t''
never\t''"
complete -c morpion -n "__fish_morpion_using_subcommand hexplore; and __fish_seen_subcommand_from render" -s o -l output -d 'Write to this file, whose extension picks the format' -r -F
complete -c morpion -n "__fish_morpion_using_subcommand hexplore; and __fish_seen_subcommand_from render" -l size -d 'The cells along a side of the board, up to 26 [default: what the file says, or 13]' -r
complete -c morpion -n "__fish_morpion_using_subcommand hexplore; and __fish_seen_subcommand_from render" -l encoding -d 'The text\'s encoding, such as windows-1252 [default: UTF-8, or what a byte order mark says]' -r
complete -c morpion -n "__fish_morpion_using_subcommand hexplore; and __fish_seen_subcommand_from render" -l cell -d 'The distance between neighbouring points, in pixels' -r
complete -c morpion -n "__fish_morpion_using_subcommand hexplore; and __fish_seen_subcommand_from render" -l monochrome -d 'Use no colours, for print'
complete -c morpion -n "__fish_morpion_using_subcommand hexplore; and __fish_seen_subcommand_from render" -l dark -d 'Draw light on dark'
complete -c morpion -n "__fish_morpion_using_subcommand hexplore; and __fish_seen_subcommand_from render" -s h -l help -d 'Print help'
complete -c morpion -n "__fish_morpion_using_subcommand hexplore; and __fish_seen_subcommand_from help" -f -a "play" -d 'Open the cells of a hidden board at a prompt, with hints'
complete -c morpion -n "__fish_morpion_using_subcommand hexplore; and __fish_seen_subcommand_from help" -f -a "solve" -d 'Let the automatic player play: one hidden board, many, or a game on a server'
complete -c morpion -n "__fish_morpion_using_subcommand hexplore; and __fish_seen_subcommand_from help" -f -a "verify" -d 'Say whether transcripts are legal, who won, and in how many probes'
complete -c morpion -n "__fish_morpion_using_subcommand hexplore; and __fish_seen_subcommand_from help" -f -a "render" -d 'Draw a transcript with its chain: as text, PNG or SVG, or as an animated GIF'
complete -c morpion -n "__fish_morpion_using_subcommand hexplore; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c morpion -n "__fish_morpion_using_subcommand completions" -l color -d 'When to use colours' -r -f -a "auto\t''
always\t''
never\t''"
complete -c morpion -n "__fish_morpion_using_subcommand completions" -s h -l help -d 'Print help'
complete -c morpion -n "__fish_morpion_using_subcommand help; and not __fish_seen_subcommand_from verify lint explain convert normalize compare dedupe render recover repair play search count peg hexplore completions help" -f -a "verify" -d 'Say whether games are legal, and explain each fault'
complete -c morpion -n "__fish_morpion_using_subcommand help; and not __fish_seen_subcommand_from verify lint explain convert normalize compare dedupe render recover repair play search count peg hexplore completions help" -f -a "lint" -d 'Check games and the form of their files, for CI'
complete -c morpion -n "__fish_morpion_using_subcommand help; and not __fish_seen_subcommand_from verify lint explain convert normalize compare dedupe render recover repair play search count peg hexplore completions help" -f -a "explain" -d 'Explain the code of a finding, or list all codes'
complete -c morpion -n "__fish_morpion_using_subcommand help; and not __fish_seen_subcommand_from verify lint explain convert normalize compare dedupe render recover repair play search count peg hexplore completions help" -f -a "convert" -d 'Write games in another notation, keeping their order and orientation'
complete -c morpion -n "__fish_morpion_using_subcommand help; and not __fish_seen_subcommand_from verify lint explain convert normalize compare dedupe render recover repair play search count peg hexplore completions help" -f -a "normalize" -d 'Write games in standard form, which is the same for every turn, reflection and order of a game'
complete -c morpion -n "__fish_morpion_using_subcommand help; and not __fish_seen_subcommand_from verify lint explain convert normalize compare dedupe render recover repair play search count peg hexplore completions help" -f -a "compare" -d 'Say whether two games are the same, and how much they share'
complete -c morpion -n "__fish_morpion_using_subcommand help; and not __fish_seen_subcommand_from verify lint explain convert normalize compare dedupe render recover repair play search count peg hexplore completions help" -f -a "dedupe" -d 'Write each distinct game once, in standard form, and name the duplicates'
complete -c morpion -n "__fish_morpion_using_subcommand help; and not __fish_seen_subcommand_from verify lint explain convert normalize compare dedupe render recover repair play search count peg hexplore completions help" -f -a "render" -d 'Draw games: as PNG, SVG, an animated GIF, a page that replays them, or text'
complete -c morpion -n "__fish_morpion_using_subcommand help; and not __fish_seen_subcommand_from verify lint explain convert normalize compare dedupe render recover repair play search count peg hexplore completions help" -f -a "recover" -d 'Write a legal game from its picture, its numbered points, or its lines in any order'
complete -c morpion -n "__fish_morpion_using_subcommand help; and not __fish_seen_subcommand_from verify lint explain convert normalize compare dedupe render recover repair play search count peg hexplore completions help" -f -a "repair" -d 'Write the nearest legal record to a damaged one'
complete -c morpion -n "__fish_morpion_using_subcommand help; and not __fish_seen_subcommand_from verify lint explain convert normalize compare dedupe render recover repair play search count peg hexplore completions help" -f -a "play" -d 'Play in the terminal, step through a record, or write random games'
complete -c morpion -n "__fish_morpion_using_subcommand help; and not __fish_seen_subcommand_from verify lint explain convert normalize compare dedupe render recover repair play search count peg hexplore completions help" -f -a "search" -d 'Search for a long game'
complete -c morpion -n "__fish_morpion_using_subcommand help; and not __fish_seen_subcommand_from verify lint explain convert normalize compare dedupe render recover repair play search count peg hexplore completions help" -f -a "count" -d 'Count the distinct grids, up to symmetry, after each number of moves'
complete -c morpion -n "__fish_morpion_using_subcommand help; and not __fish_seen_subcommand_from verify lint explain convert normalize compare dedupe render recover repair play search count peg hexplore completions help" -f -a "peg" -d 'Peg solitaire: verify, convert, draw, solve, count and play'
complete -c morpion -n "__fish_morpion_using_subcommand help; and not __fish_seen_subcommand_from verify lint explain convert normalize compare dedupe render recover repair play search count peg hexplore completions help" -f -a "hexplore" -d 'Hexplore: play, solve, verify and draw'
complete -c morpion -n "__fish_morpion_using_subcommand help; and not __fish_seen_subcommand_from verify lint explain convert normalize compare dedupe render recover repair play search count peg hexplore completions help" -f -a "completions" -d 'Print the completion script for a shell'
complete -c morpion -n "__fish_morpion_using_subcommand help; and not __fish_seen_subcommand_from verify lint explain convert normalize compare dedupe render recover repair play search count peg hexplore completions help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c morpion -n "__fish_morpion_using_subcommand help; and __fish_seen_subcommand_from peg" -f -a "verify" -d 'Say whether games are legal, and explain the first fault of each'
complete -c morpion -n "__fish_morpion_using_subcommand help; and __fish_seen_subcommand_from peg" -f -a "convert" -d 'Write a game in another notation, with its comments'
complete -c morpion -n "__fish_morpion_using_subcommand help; and __fish_seen_subcommand_from peg" -f -a "normalize" -d 'Write a game in standard form, which is the same for every turn, reflection and order of independent jumps'
complete -c morpion -n "__fish_morpion_using_subcommand help; and __fish_seen_subcommand_from peg" -f -a "render" -d 'Draw a game: a strip of positions as text, PNG or SVG, or an animated GIF'
complete -c morpion -n "__fish_morpion_using_subcommand help; and __fish_seen_subcommand_from peg" -f -a "solve" -d 'Write a solution, or prove by the colouring that there is none'
complete -c morpion -n "__fish_morpion_using_subcommand help; and __fish_seen_subcommand_from peg" -f -a "count" -d 'Count the positions and the solutions of the English central game'
complete -c morpion -n "__fish_morpion_using_subcommand help; and __fish_seen_subcommand_from peg" -f -a "play" -d 'Play at a prompt, with undo, redo and hints'
complete -c morpion -n "__fish_morpion_using_subcommand help; and __fish_seen_subcommand_from hexplore" -f -a "play" -d 'Open the cells of a hidden board at a prompt, with hints'
complete -c morpion -n "__fish_morpion_using_subcommand help; and __fish_seen_subcommand_from hexplore" -f -a "solve" -d 'Let the automatic player play: one hidden board, many, or a game on a server'
complete -c morpion -n "__fish_morpion_using_subcommand help; and __fish_seen_subcommand_from hexplore" -f -a "verify" -d 'Say whether transcripts are legal, who won, and in how many probes'
complete -c morpion -n "__fish_morpion_using_subcommand help; and __fish_seen_subcommand_from hexplore" -f -a "render" -d 'Draw a transcript with its chain: as text, PNG or SVG, or as an animated GIF'
