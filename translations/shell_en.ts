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
</context>
<context>
    <name>Statistics</name>
    <message numerus="yes">
        <source>under %n min</source>
        <translation>
            <numerusform>under %n min</numerusform>
            <numerusform>under %n min</numerusform>
        </translation>
    </message>
</context>
</TS>
