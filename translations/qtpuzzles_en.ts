<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Chart</name>
    <message numerus="yes">
        <source>%n with help</source>
        <translation>
            <numerusform>%n with help</numerusform>
            <numerusform>%n with help</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Checker</name>
    <message numerus="yes">
        <source>And %n more cell(s).</source>
        <extracomment>Spoken after a list of wrong cells that is cut short.</extracomment>
        <translation>
            <numerusform>And %n more cell.</numerusform>
            <numerusform>And %n more cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wrong cell(s).</source>
        <translation>
            <numerusform>%n wrong cell.</numerusform>
            <numerusform>%n wrong cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Erased %n cell(s).</source>
        <translation>
            <numerusform>Erased %n cell.</numerusform>
            <numerusform>Erased %n cells.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CoachCard</name>
    <message numerus="yes">
        <source>%Ln word(s) left out of {before}.</source>
        <extracomment>{before} is how many answers were possible before the guess.</extracomment>
        <translation>
            <numerusform>%Ln word left out of {before}.</numerusform>
            <numerusform>%Ln words left out of {before}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach solves it in %n try(s).</source>
        <translation>
            <numerusform>The coach solves it in %n try.</numerusform>
            <numerusform>The coach solves it in %n tries.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ColorsForm</name>
    <message numerus="yes">
        <source>%n color(s).</source>
        <translation>
            <numerusform>%n color.</numerusform>
            <numerusform>%n colors.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ColorsResult</name>
    <message numerus="yes">
        <source>Flooded in %n move(s)</source>
        <translation>
            <numerusform>Flooded in %n move</numerusform>
            <numerusform>Flooded in %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finished as practice in %n move(s).</source>
        <translation>
            <numerusform>Finished as practice in %n move.</numerusform>
            <numerusform>Finished as practice in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) to spare on the limit of {limit}.</source>
        <translation>
            <numerusform>%n move under the limit of {limit}.</numerusform>
            <numerusform>%n moves under the limit of {limit}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %n move(s) more.</source>
        <translation>
            <numerusform>You took %n move more.</numerusform>
            <numerusform>You took %n moves more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You beat it by %n move(s)!</source>
        <translation>
            <numerusform>You beat it by %n move!</numerusform>
            <numerusform>You beat it by %n moves!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) left when you hit the limit of {limit}.</source>
        <translation>
            <numerusform>%n cell left when you hit the limit of {limit}.</numerusform>
            <numerusform>%n cells left when you hit the limit of {limit}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) left.</source>
        <translation>
            <numerusform>%n cell left.</numerusform>
            <numerusform>%n cells left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n earlier try(ies), with no win.</source>
        <translation>
            <numerusform>%n earlier try, with no win.</numerusform>
            <numerusform>%n earlier tries, with no win.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best earlier try: %n move(s), with undo or hints.</source>
        <translation>
            <numerusform>Your best earlier try: %n move, with undo or hints.</numerusform>
            <numerusform>Your best earlier try: %n moves, with undo or hints.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best earlier try: %n move(s).</source>
        <translation>
            <numerusform>Your best earlier try: %n move.</numerusform>
            <numerusform>Your best earlier try: %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A new record: %n move(s)!</source>
        <translation>
            <numerusform>A new record: %n move!</numerusform>
            <numerusform>A new record: %n moves!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{medal} in %n move(s)</source>
        <extracomment>{medal} is Gold, Silver or Bronze.</extracomment>
        <translation>
            <numerusform>{medal} in %n move</numerusform>
            <numerusform>{medal} in %n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message numerus="yes">
        <source>%n puzzle(s) restored.</source>
        <translation>
            <numerusform>%n puzzle restored.</numerusform>
            <numerusform>%n puzzles restored.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is “{title}” with %n clue(s) changed. Updating keeps your letters and time.</source>
        <translation>
            <numerusform>This is “{title}” with %n clue changed. Updating keeps your letters and time.</numerusform>
            <numerusform>This is “{title}” with %n clues changed. Updating keeps your letters and time.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) couldn’t be added:</source>
        <translation>
            <numerusform>%n file couldn’t be added:</numerusform>
            <numerusform>%n files couldn’t be added:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Counter</name>
    <message numerus="yes">
        <source>move(s), practice</source>
        <extracomment>Under the number of moves made, once the game is lost.</extracomment>
        <translation>
            <numerusform>move, practice</numerusform>
            <numerusform>moves, practice</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>move(s) made</source>
        <extracomment>Under a large number.</extracomment>
        <translation>
            <numerusform>move made</numerusform>
            <numerusform>moves made</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>move(s) left</source>
        <extracomment>Under a large number.</extracomment>
        <translation>
            <numerusform>move left</numerusform>
            <numerusform>moves left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CrosswordTile</name>
    <message numerus="yes">
        <source>%n cell(s) revealed.</source>
        <translation>
            <numerusform>%n cell revealed.</numerusform>
            <numerusform>%n cells revealed.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DailyCard</name>
    <message numerus="yes">
        <source>Last %n win(s)</source>
        <translation>
            <numerusform>Last %n win</numerusform>
            <numerusform>Last %n wins</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Distribution</name>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n try</numerusform>
            <numerusform>%n tries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EditorWording</name>
    <message numerus="yes">
        <source>Fill the grid first: %n cell(s) empty.</source>
        <translation>
            <numerusform>Fill the grid first: %n cell is empty.</numerusform>
            <numerusform>Fill the grid first: %n cells are empty.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message numerus="yes">
        <source>These words only make %n layout(s).</source>
        <translation>
            <numerusform>These words only make %n layout.</numerusform>
            <numerusform>These words only make %n layouts.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message numerus="yes">
        <source>Exported %n game(s).</source>
        <translation>
            <numerusform>Exported %n game.</numerusform>
            <numerusform>Exported %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n game(s).</source>
        <translation>
            <numerusform>Added %n game.</numerusform>
            <numerusform>Added %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n damaged game(s): {names}</source>
        <translation>
            <numerusform>Skipped %n damaged game: {names}</numerusform>
            <numerusform>Skipped %n damaged games: {names}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The import stopped after %n game(s): {cause}. Import {file} again for the rest.</source>
        <translation>
            <numerusform>The import stopped after %n game: {cause}. Import {file} again for the rest.</numerusform>
            <numerusform>The import stopped after %n games: {cause}. Import {file} again for the rest.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Plus %n puzzle(s) from the Library.</source>
        <extracomment>Follows &quot;Exported 3 games.&quot; or &quot;Added 3 games.&quot;</extracomment>
        <translation>
            <numerusform>Plus %n puzzle from the Library.</numerusform>
            <numerusform>Plus %n puzzles from the Library.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Folder</name>
    <message numerus="yes">
        <source>%n new puzzle(s) in the Library.</source>
        <translation>
            <numerusform>%n new puzzle in the Library.</numerusform>
            <numerusform>%n new puzzles in the Library.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GridPane</name>
    <message numerus="yes">
        <source>%n clue(s) missing or written for another answer.</source>
        <translation>
            <numerusform>%n clue is missing or was written for another answer.</numerusform>
            <numerusform>%n clues are missing or were written for another answer.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GridPreview</name>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n word</numerusform>
            <numerusform>%n words</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Headline</name>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HeatMap</name>
    <message numerus="yes">
        <source>{month} {year}: won on %n day(s).</source>
        <translation>
            <numerusform>{month} {year}: won on %n day.</numerusform>
            <numerusform>{month} {year}: won on %n days.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Keeper</name>
    <message numerus="yes">
        <source>Added %n puzzle(s).</source>
        <translation>
            <numerusform>Added %n puzzle.</numerusform>
            <numerusform>Added %n puzzles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) already in the Library.</source>
        <translation>
            <numerusform>%n puzzle was already in the Library.</numerusform>
            <numerusform>%n puzzles were already in the Library.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>KnownCard</name>
    <message numerus="yes">
        <source>in place(s) {places}</source>
        <extracomment>{places} is one or more positions in the word, as “2, 4”.</extracomment>
        <translation>
            <numerusform>in place {places}</numerusform>
            <numerusform>in places {places}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>not in place(s) {places}</source>
        <translation>
            <numerusform>not in place {places}</numerusform>
            <numerusform>not in places {places}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>exactly %n time(s)</source>
        <translation>
            <numerusform>only %n time</numerusform>
            <numerusform>exactly %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at least %n time(s)</source>
        <translation>
            <numerusform>at least %n time</numerusform>
            <numerusform>at least %n times</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LibraryScreen</name>
    <message numerus="yes">
        <source>Deleted %n puzzle(s).</source>
        <translation>
            <numerusform>Deleted %n puzzle.</numerusform>
            <numerusform>Deleted %n puzzles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln puzzle</numerusform>
            <numerusform>%Ln puzzles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} of %Ln puzzle(s)</source>
        <translation>
            <numerusform>{count} of %Ln puzzle</numerusform>
            <numerusform>{count} of %Ln puzzles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ListPane</name>
    <message numerus="yes">
        <source>%n row(s) to fix</source>
        <translation>
            <numerusform>%n row to fix</numerusform>
            <numerusform>%n rows to fix</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n row(s)</source>
        <translation>
            <numerusform>Added %n row</numerusform>
            <numerusform>Added %n rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n row(s)</source>
        <translation>
            <numerusform>Deleted %n row</numerusform>
            <numerusform>Deleted %n rows</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message numerus="yes">
        <source>%n cell(s) selected</source>
        <translation>
            <numerusform>%n cell selected</numerusform>
            <numerusform>%n cells selected</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayOnOffer</name>
    <message numerus="yes">
        <source>%n word(s) still hidden.</source>
        <translation>
            <numerusform>%n word still hidden.</numerusform>
            <numerusform>%n words still hidden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You can keep playing with %n more try(s), just for fun.</source>
        <translation>
            <numerusform>You can keep playing with %n more try, just for fun.</numerusform>
            <numerusform>You can keep playing with %n more tries, just for fun.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Refusals</name>
    <message numerus="yes">
        <source>The guess must contain {letter} %n time(s)</source>
        <translation>
            <numerusform>The guess must contain {letter} %n time</numerusform>
            <numerusform>The guess must contain {letter} %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Letter {place} can’t be {letter}: the word only has it %n time(s)</source>
        <translation>
            <numerusform>Letter {place} can’t be {letter}: the word only has it %n time</numerusform>
            <numerusform>Letter {place} can’t be {letter}: the word only has it %n times</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Restorer</name>
    <message numerus="yes">
        <source>The backup from {time} has %n game(s) that you’re missing. Restoring won’t remove anything, and you can also do it later from the Game menu.</source>
        <translation>
            <numerusform>The backup from {time} has %n game that you’re missing. Restoring won’t remove anything, and you can also do it later from the Game menu.</numerusform>
            <numerusform>The backup from {time} has %n games that you’re missing. Restoring won’t remove anything, and you can also do it later from the Game menu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Restored %n game(s).</source>
        <translation>
            <numerusform>Restored %n game.</numerusform>
            <numerusform>Restored %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your Library is missing %n puzzle(s) from the backup of {time}.</source>
        <translation>
            <numerusform>Your Library is missing %n puzzle from the backup of {time}.</numerusform>
            <numerusform>Your Library is missing %n puzzles from the backup of {time}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message numerus="yes">
        <source>Your route: %n move(s)</source>
        <translation>
            <numerusform>Your route: %n move</numerusform>
            <numerusform>Your route: %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Optimal route: %n move(s)</source>
        <translation>
            <numerusform>Optimal route: %n move</numerusform>
            <numerusform>Optimal route: %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best known route: %n move(s)</source>
        <translation>
            <numerusform>Best known route: %n move</numerusform>
            <numerusform>Best known route: %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) lost ground: {moves}.</source>
        <extracomment>{moves} is a list of move numbers, as “4, 9”.</extracomment>
        <translation>
            <numerusform>You lost ground on %n move: {moves}.</numerusform>
            <numerusform>You lost ground on %n moves: {moves}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With {color} at move {number}: %n move(s)</source>
        <translation>
            <numerusform>With {color} at move {number}: %n move</numerusform>
            <numerusform>With {color} at move {number}: %n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SaveKeeper</name>
    <message numerus="yes">
        <source>Couldn’t recover %n game(s).</source>
        <translation>
            <numerusform>Couldn’t recover %n game.</numerusform>
            <numerusform>Couldn’t recover %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Couldn’t recover at least %n game(s).</source>
        <translation>
            <numerusform>Couldn’t recover at least %n game.</numerusform>
            <numerusform>Couldn’t recover at least %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Restored %n game(s).</source>
        <translation>
            <numerusform>Restored %n game.</numerusform>
            <numerusform>Restored %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The Library has %n puzzle(s).</source>
        <translation>
            <numerusform>The Library has %n puzzle.</numerusform>
            <numerusform>The Library has %n puzzles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Couldn’t recover %n puzzle(s) from the Library.</source>
        <translation>
            <numerusform>Couldn’t recover %n puzzle from the Library.</numerusform>
            <numerusform>Couldn’t recover %n puzzles from the Library.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message numerus="yes">
        <source>%n letter(s) in place</source>
        <translation>
            <numerusform>%n letter in place</numerusform>
            <numerusform>%n letters in place</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s) out of place</source>
        <translation>
            <numerusform>%n letter out of place</numerusform>
            <numerusform>%n letters out of place</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ShortcutSection</name>
    <message numerus="yes">
        <source>%n command(s)</source>
        <translation>
            <numerusform>%n command</numerusform>
            <numerusform>%n commands</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Standing</name>
    <message numerus="yes">
        <source>%n cell(s) marked as wrong.</source>
        <translation>
            <numerusform>%n cell marked as wrong.</numerusform>
            <numerusform>%n cells marked as wrong.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won in %n move(s)</source>
        <translation>
            <numerusform>Won in %n move</numerusform>
            <numerusform>Won in %n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message numerus="yes">
        <source>Streak: %n day(s).</source>
        <translation>
            <numerusform>Streak: %n day.</numerusform>
            <numerusform>Streak: %n days.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TimeBars</name>
    <message numerus="yes">
        <source>under %n min</source>
        <translation>
            <numerusform>under %n min</numerusform>
            <numerusform>under %n min</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n cell</numerusform>
            <numerusform>%n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n patch(es)</source>
        <translation>
            <numerusform>%n patch</numerusform>
            <numerusform>%n patches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) made.</source>
        <translation>
            <numerusform>%n move made.</numerusform>
            <numerusform>%n moves made.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %n move(s) left.</source>
        <translation>
            <numerusform>Only %n move left.</numerusform>
            <numerusform>Only %n moves left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) left.</source>
        <translation>
            <numerusform>%n move left.</numerusform>
            <numerusform>%n moves left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The marked patch is big and worth going after. It can be yours in %n move(s).</source>
        <translation>
            <numerusform>The marked patch is big and worth going after. It can be yours in %n move.</numerusform>
            <numerusform>The marked patch is big and worth going after. It can be yours in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The marked patch is on the way to the farthest cells, which take the longest to reach. It can be yours in %n move(s).</source>
        <translation>
            <numerusform>The marked patch is on the way to the farthest cells, which take the longest to reach. It can be yours in %n move.</numerusform>
            <numerusform>The marked patch is on the way to the farthest cells, which take the longest to reach. It can be yours in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The board can be flooded in %n move(s).</source>
        <translation>
            <numerusform>The board can be flooded in %n move.</numerusform>
            <numerusform>The board can be flooded in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n marked cell(s), from row {row}, column {column}.</source>
        <translation>
            <numerusform>%n marked cell, at row {row}, column {column}.</numerusform>
            <numerusform>%n marked cells, from row {row}, column {column}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n syllable(s)</source>
        <translation>
            <numerusform>%n syllable</numerusform>
            <numerusform>%n syllables</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n letter</numerusform>
            <numerusform>%n letters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Checked %n time(s).</source>
        <translation>
            <numerusform>Checked %n time.</numerusform>
            <numerusform>Checked %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) revealed.</source>
        <translation>
            <numerusform>%n cell revealed.</numerusform>
            <numerusform>%n cells revealed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{medal}: finish within %n more move(s).</source>
        <extracomment>{medal} is Gold, Silver or Bronze.</extracomment>
        <translation>
            <numerusform>{medal}: finish within %n more move.</numerusform>
            <numerusform>{medal}: finish within %n more moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blank(s)</source>
        <extracomment>Spoken for empty cells in a row.</extracomment>
        <translation>
            <numerusform>%n blank</numerusform>
            <numerusform>%n blanks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WordsPage</name>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n letter</numerusform>
            <numerusform>%n letters</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WordsPanel</name>
    <message numerus="yes">
        <source>%n word(s) fit</source>
        <translation>
            <numerusform>%n word fits</numerusform>
            <numerusform>%n words fit</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other word(s) fit</source>
        <translation>
            <numerusform>%n other word fits</numerusform>
            <numerusform>%n other words fit</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WordsPresenter</name>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n letter</numerusform>
            <numerusform>%n letters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n board</numerusform>
            <numerusform>%n boards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n try(s)</source>
        <translation>
            <numerusform>Solved in %n try</numerusform>
            <numerusform>Solved in %n tries</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WordsResult</name>
    <message numerus="yes">
        <source>Solved in %n try(s)</source>
        <translation>
            <numerusform>Solved in %n try</numerusform>
            <numerusform>Solved in %n tries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You kept playing and found them all in %n try(s).</source>
        <translation>
            <numerusform>You kept playing and found them all in %n try.</numerusform>
            <numerusform>You kept playing and found them all in %n tries.</numerusform>
        </translation>
    </message>
</context>
</TS>
