<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>CoachCard</name>
    <message numerus="yes">
        <source>%Ln word(s) left, of {before}.</source>
        <extracomment>{before} is how many answers were possible before the guess.</extracomment>
        <translation>
            <numerusform>%Ln word left, of {before}.</numerusform>
            <numerusform>%Ln words left, of {before}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Ending</name>
    <message numerus="yes">
        <source>Solved in %n try(s)</source>
        <translation>
            <numerusform>Solved in %n try</numerusform>
            <numerusform>Solved in %n tries</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>KnownCard</name>
    <message numerus="yes">
        <source>in place(s) {places}</source>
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
    <name>WordsFront</name>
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
        <source>The guess must contain {letter} %n time(s)</source>
        <translation>
            <numerusform>The guess must contain {letter} %n time</numerusform>
            <numerusform>The guess must contain {letter} %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Letter {place} cannot be {letter}: the word has it only %n time(s)</source>
        <translation>
            <numerusform>Letter {place} cannot be {letter}: the word has it only %n time</numerusform>
            <numerusform>Letter {place} cannot be {letter}: the word has it only %n times</numerusform>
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
</TS>
