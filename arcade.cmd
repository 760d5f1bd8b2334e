@echo off
rem The arcade command: finds a JDK, builds the tool if it has to, and starts it.
setlocal DisableDelayedExpansion

rem The folders under tools\ that arcade.jar is made from.
set "modules=cli checks desktop exercises help kit marking runner track weaver"
set "cure=Install a JDK, version 17 or newer, and set JAVA_HOME to its folder."

set "root=%~dp0."
if exist "%root%\tools" goto findJava
rem This is a symbolic link, and dir shows its target in square brackets.
pushd "%root%"
for /f "tokens=2 delims=[]" %%t in ('dir /al "%~nx0" 2^>nul') do set "root=%%~dpt."
popd

:findJava
if defined JAVA_HOME goto useJavaHome
set "java="
for %%j in (java.exe) do set "java=%%~$PATH:j"
if defined java goto checkVersion
>&2 echo Java was not found. %cure%
exit /b 2

:useJavaHome
set "JAVA_HOME=%JAVA_HOME:"=%"
set "java=%JAVA_HOME%\bin\java.exe"
if exist "%java%" goto checkVersion
>&2 echo JAVA_HOME is "%JAVA_HOME%", but there is no Java there. %cure%
exit /b 2

:checkVersion
set "version=0"
for /f "tokens=2,3" %%a in ('call "%java%" -version 2^>^&1') do if "%%a"=="version" set "version=%%~b"
for /f "delims=.-+" %%m in ("%version%") do set "major=%%m"
if %major% GEQ 17 goto findTool
if %major% EQU 0 (>&2 echo "%java%" is not a working Java. %cure%) else (>&2 echo "%java%" is Java %version%, which is too old. %cure%)
exit /b 2

:findTool
rem A classroom package brings the tool ready built.
set "jar=%root%\tools\arcade.jar"
if exist "%jar%" goto start
set "jar=%root%\tools\cli\target\arcade.jar"
"%java%" -XX:TieredStopAtLevel=1 -cp "%jar%" arcade.cli.Build check "%root%" %modules% >nul 2>&1
if not errorlevel 1 goto start

"%java%" --describe-module jdk.compiler >nul 2>&1
if not errorlevel 1 goto build
>&2 echo "%java%" is a JRE, which cannot compile. %cure%
exit /b 2

:build
pushd "%root%"
"%java%" -XX:TieredStopAtLevel=1 tools\cli\src\main\java\arcade\cli\Build.java run . %modules% <nul >&2
set "status=%errorlevel%"
popd
if "%status%"=="0" goto start
>&2 echo The arcade tool could not be built: see the lines above. If a download failed, check the connection and try again.
exit /b 2

:start
rem Java would take the end of "my game\", as PowerShell completes it, for a quotation mark in the name.
set words= %*
set words=%words:\"=/"%
rem Windows Terminal shows colour, which picocli cannot tell by itself.
set "colour="
if defined WT_SESSION set "colour=-Dpicocli.ansi=tty"
rem Started in a folder such as \\server\share, cmd forgets it and goes to the Windows folder.
set "lost="
if /i "%CD%"=="%SystemRoot%" set "lost=yes"
if defined lost >&2 echo This folder has no drive letter, or is Windows' own, so names are taken from "%root%".
if defined lost pushd "%root%"
"%java%" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Xms32m -XX:-UsePerfData %colour% "-Darcade.root=%root%" -jar "%jar%" %words%
set "status=%errorlevel%"
if defined lost popd
exit /b %status%
