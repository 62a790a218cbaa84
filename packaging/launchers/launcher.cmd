@echo off
rem Runs the program of this file's name with the Node beside it.
"%~dp0runtime\node.exe" "%~dp0dist\%~n0.js" %*
