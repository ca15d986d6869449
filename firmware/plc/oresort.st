(* The PLC's side of Oresort's register map 1. docs/plc.md is the specification, and the
   numbered steps below are its steps. README.md says how to wire this in, and how far it is tested.

   PLCs differ in what they do on overflow, so nothing here overflows: 16-bit values are
   worked on as DINT, and wrap only through MOD. *)

TYPE
    OresortSlot : STRUCT
        State : DINT;  (* as in the SLOTS registers *)
        FirstLane : DINT;
        LastLane : DINT;
        Start : DINT;
        Counts : DINT;  (* LENGTH *)
        AgeMs : DINT;
        Asking : BOOL;
        Opened : BOOL;
    END_STRUCT;
END_TYPE

TYPE
    OresortLane : STRUCT
        Wanted : BOOL;
        WasWanted : BOOL;
        WantedMs : DINT;
        DutyLoad : DINT;
        Resting : BOOL;
        IsOpen : BOOL;
    END_STRUCT;
END_TYPE

TYPE
    OresortTotals : STRUCT
        Fired : DINT;
        Late : DINT;
        Dropped : DINT;
    END_STRUCT;
END_TYPE

(* A value slot, for the plant's own logic. Act on Value only while Fresh. *)
TYPE
    OresortReading : STRUCT
        Value : DWORD;
        Fresh : BOOL;
    END_STRUCT;
END_TYPE

TYPE
    OresortWatch : STRUCT
        Serial : DINT;
        Age : DINT;
        UnchangedMs : DINT;
    END_STRUCT;
END_TYPE


(* A - B on a 16-bit circle, from -32768 to 32767. Both are 0 to 65535. *)
FUNCTION OresortSince : DINT
VAR_INPUT
    A : DINT;
    B : DINT;
END_VAR
    OresortSince := (A - B + 98304) MOD 65536 - 32768;
END_FUNCTION


FUNCTION OresortLow : DINT
VAR_INPUT
    Wide : DWORD;
END_VAR
    OresortLow := DWORD_TO_DINT(Wide AND 16#FFFF);
END_FUNCTION


FUNCTION OresortHigh : DINT
VAR_INPUT
    Wide : DWORD;
END_VAR
    OresortHigh := DWORD_TO_DINT(SHR(Wide, 16));
END_FUNCTION


(* Wide + Gain, wrapping at 32 bits. Gain is 0 to 65535. *)
FUNCTION OresortPlus : DWORD
VAR_INPUT
    Wide : DWORD;
    Gain : DINT;
END_VAR
VAR
    Lower : DINT;
    Upper : DINT;
END_VAR
    Lower := OresortLow(Wide) + Gain;
    Upper := (OresortHigh(Wide) + Lower / 65536) MOD 65536;
    OresortPlus := SHL(DINT_TO_DWORD(Upper), 16) OR DINT_TO_DWORD(Lower MOD 65536);
END_FUNCTION


(* Ends a slot if it is waiting: fired if it ever opened a valve, and dropped if not. *)
FUNCTION_BLOCK OresortEndSlot
VAR_IN_OUT
    Slot : OresortSlot;
    Totals : OresortTotals;
END_VAR
VAR CONSTANT
    DROPPED : DINT := 0;
    WAITING : DINT := 1;
    FIRED : DINT := 2;
END_VAR
    IF Slot.State = WAITING THEN
        IF Slot.Opened THEN
            Slot.State := FIRED;
            Totals.Fired := (Totals.Fired + 1) MOD 65536;
        ELSE
            Slot.State := DROPPED;
            Totals.Dropped := (Totals.Dropped + 1) MOD 65536;
        END_IF;
    END_IF;
END_FUNCTION_BLOCK


(* Call once in every scan of a cyclic task. *)
FUNCTION_BLOCK OresortSorter
VAR_INPUT
    Restart : BOOL;  (* TRUE in the first scan, and whenever the encoder is reset or preset *)
    LaneCount : DINT;  (* 1 to 255 *)
    HasEncoder : BOOL;
    ClockMs : DWORD;  (* free-running; read it together with Encoder *)
    Encoder : DWORD;
    BeltContact : BOOL;  (* closed while the belt runs forward; used without an encoder *)
    KeyRun : BOOL;
    KeyTest : BOOL;
    AirKpa : WORD := 65535;
    Feed : ARRAY[1..4] OF DWORD;  (* by value slot, in thousandths; 0 is no assay *)
    Tailings : ARRAY[1..4] OF DWORD;
END_VAR
VAR_IN_OUT
    Registers : ARRAY[0..159] OF WORD;  (* the Modbus slave's holding registers *)
END_VAR
VAR_OUTPUT
    Valves : ARRAY[1..255] OF BOOL;
    SorterHealthy : BOOL;
    Readings : ARRAY[1..4] OF OresortReading;
END_VAR
VAR CONSTANT
    LINK_MS : DINT := 1500;
    STILL_MS : DINT := 200;
    MAX_AGE_MS : DINT := 30000;
    MAX_ON_MS : DINT := 2000;
    DUTY_PERCENT : DINT := 50;
    BURST_MS : DINT := 5000;
    TEST_MS : DINT := 100;
    VALUE_MAX_AGE_S : DINT := 60;
    FROZEN_MS : DINT := 3000;

    DROPPED : DINT := 0;
    WAITING : DINT := 1;
    LATE : DINT := 3;
    NO_VALUE : DINT := 65535;

    CMD_BEAT : DINT := 32;
    CMD_SESSION : DINT := 33;
    CMD_CONTROL : DINT := 34;
    CMD_BATCH : DINT := 35;
    CMD_TEST_LANE : DINT := 36;
    CMD_SHOT_COUNT : DINT := 37;
    CMD_CHECK : DINT := 38;
    CMD_SHOTS : DINT := 39;
    VALUE_BLOCK : DINT := 128;
    ASSAY_BLOCK : DINT := 144;
END_VAR
VAR RETAIN
    Odometer : DWORD;
END_VAR
VAR
    (* Kept from scan to scan *)
    Started : BOOL;
    LastClockMs : DINT;
    Position : DWORD;
    RunningLeftMs : DINT;
    LastBeat : DINT;
    Session : DINT;
    BatchDone : DINT;
    LinkAgeMs : DINT;
    Armed : BOOL;
    ServerHealthy : BOOL;
    TestLane : DINT;
    TestLeftMs : DINT;
    Slots : ARRAY[0..63] OF OresortSlot;
    Lanes : ARRAY[1..255] OF OresortLane;
    Watches : ARRAY[1..4] OF OresortWatch;
    Totals : OresortTotals;
    EndSlot : OresortEndSlot;

    (* Worked out afresh in each scan *)
    Command : ARRAY[32..102] OF DINT;
    AtRun : BOOL;
    AtTest : BOOL;
    ElapsedMs : DINT;
    Moved : DINT;
    Running : BOOL;
    Fresh : BOOL;
    Alive : BOOL;
    Held : BOOL;
    AnyHeld : BOOL;
    Total : DINT;
    PastStart : DINT;
    Serial : DINT;
    Age : DINT;
    Base : DINT;
    Slot : DINT;
    Lane : DINT;
    I : DINT;
END_VAR
    (* Both contacts closed is a broken switch, and counts as Off. *)
    AtRun := KeyRun AND NOT KeyTest;
    AtTest := KeyTest AND NOT KeyRun;

    IF Restart OR NOT Started THEN
        Started := TRUE;
        FOR I := 32 TO 102 DO
            Registers[I] := 0;
        END_FOR;
        FOR Slot := 0 TO 63 DO
            Slots[Slot].State := DROPPED;
        END_FOR;
        FOR I := 1 TO 4 DO
            Base := VALUE_BLOCK + 4 * (I - 1);
            Registers[Base] := 0;
            Registers[Base + 1] := 0;
            Registers[Base + 2] := 0;
            Registers[Base + 3] := DINT_TO_WORD(NO_VALUE);
        END_FOR;
        Session := 0;
        BatchDone := 0;
        LastBeat := -1;
        LinkAgeMs := LINK_MS + 1;
        Armed := FALSE;
        RunningLeftMs := 0;
        LastClockMs := OresortLow(ClockMs);
        IF HasEncoder THEN
            Position := Encoder;  (* a preset is not travel *)
        END_IF;
    END_IF;

    (* Timers add up scans and stop at their limits, so the clock's wrap cannot revive one. *)
    ElapsedMs := (OresortLow(ClockMs) - LastClockMs + 65536) MOD 65536;
    LastClockMs := OresortLow(ClockMs);
    LinkAgeMs := MIN(LinkAgeMs + ElapsedMs, LINK_MS + 1);
    RunningLeftMs := MAX(RunningLeftMs - ElapsedMs, 0);
    TestLeftMs := MAX(TestLeftMs - ElapsedMs, 0);

    (* 1. Belt *)
    IF HasEncoder THEN
        Moved := OresortSince(OresortLow(Encoder), OresortLow(Position));
        Position := Encoder;
    ELSIF BeltContact THEN
        Moved := ElapsedMs;
        Position := OresortPlus(Position, Moved);
    ELSE
        Moved := 0;
    END_IF;
    IF Moved > 0 THEN
        Odometer := OresortPlus(Odometer, Moved);
        RunningLeftMs := STILL_MS;
    ELSIF Moved < 0 THEN
        RunningLeftMs := 0;
    END_IF;
    Running := RunningLeftMs > 0;

    (* 2. Command. Work on a copy: the slave may write between the check and the use. *)
    Fresh := FALSE;
    IF WORD_TO_DINT(Registers[CMD_BEAT]) <> LastBeat THEN
        FOR I := 32 TO 102 DO
            Command[I] := WORD_TO_DINT(Registers[I]);
        END_FOR;
        IF Command[CMD_SHOT_COUNT] <= 16 THEN
            Total := 0;
            FOR I := CMD_BEAT TO CMD_CHECK + 4 * Command[CMD_SHOT_COUNT] DO
                Total := Total + Command[I];
            END_FOR;
            IF (Total - Command[CMD_CHECK]) MOD 65536 = Command[CMD_CHECK] THEN
                LastBeat := Command[CMD_BEAT];
                Fresh := OresortSince(LastClockMs, LastBeat) >= 0
                    AND OresortSince(LastClockMs, LastBeat) <= LINK_MS
                    AND Command[CMD_SESSION] <> 0;
            END_IF;
        END_IF;
    END_IF;

    IF Fresh AND Command[CMD_CONTROL] MOD 2 = 1 AND Command[CMD_SESSION] <> Session THEN
        FOR Slot := 0 TO 63 DO
            EndSlot(Slot := Slots[Slot], Totals := Totals);
        END_FOR;
        Session := Command[CMD_SESSION];
        BatchDone := 0;
    END_IF;

    IF Fresh AND Command[CMD_SESSION] = Session THEN
        LinkAgeMs := 0;
        Armed := (Command[CMD_CONTROL] / 2) MOD 2 = 1;
        ServerHealthy := (Command[CMD_CONTROL] / 4) MOD 2 = 1;

        IF Command[CMD_BATCH] = (BatchDone + 1) MOD 65536 THEN
            BatchDone := Command[CMD_BATCH];
            FOR I := 0 TO Command[CMD_SHOT_COUNT] - 1 DO
                Base := CMD_SHOTS + 4 * I;
                Slot := Command[Base];
                IF Slot > 63 THEN
                    Totals.Dropped := (Totals.Dropped + 1) MOD 65536;
                ELSE
                    EndSlot(Slot := Slots[Slot], Totals := Totals);
                    Slots[Slot].State := WAITING;
                    Slots[Slot].FirstLane := Command[Base + 1] / 256;
                    Slots[Slot].LastLane := Command[Base + 1] MOD 256;
                    Slots[Slot].Start := Command[Base + 2];
                    Slots[Slot].Counts := Command[Base + 3];
                    Slots[Slot].AgeMs := 0;
                    Slots[Slot].Opened := FALSE;
                    IF Slots[Slot].FirstLane < 1
                        OR Slots[Slot].FirstLane > Slots[Slot].LastLane
                        OR Slots[Slot].LastLane > LaneCount
                        OR Slots[Slot].Counts < 1
                        OR Slots[Slot].Counts > 32767
                    THEN
                        EndSlot(Slot := Slots[Slot], Totals := Totals);  (* as dropped *)
                    ELSIF OresortSince(OresortLow(Position), Slots[Slot].Start) > 0 THEN
                        Slots[Slot].State := LATE;
                        Totals.Late := (Totals.Late + 1) MOD 65536;
                    END_IF;
                END_IF;
            END_FOR;
            IF AtTest AND Command[CMD_TEST_LANE] >= 1 AND Command[CMD_TEST_LANE] <= LaneCount THEN
                TestLane := Command[CMD_TEST_LANE];
                TestLeftMs := TEST_MS;
            END_IF;
        END_IF;
    END_IF;

    (* 3. Permission *)
    Alive := LinkAgeMs <= LINK_MS;
    IF NOT (Alive AND Armed AND AtRun) THEN
        FOR Slot := 0 TO 63 DO
            EndSlot(Slot := Slots[Slot], Totals := Totals);
        END_FOR;
    END_IF;
    IF NOT (Alive AND AtTest) THEN
        TestLeftMs := 0;
    END_IF;

    (* 4. Slots *)
    FOR Lane := 1 TO LaneCount DO
        Lanes[Lane].WasWanted := Lanes[Lane].Wanted;
        Lanes[Lane].Wanted := TestLeftMs > 0 AND Lane = TestLane;
    END_FOR;
    FOR Slot := 0 TO 63 DO
        Slots[Slot].Asking := FALSE;
        IF Slots[Slot].State = WAITING THEN
            PastStart := OresortSince(OresortLow(Position), Slots[Slot].Start);
            IF Running THEN
                Slots[Slot].AgeMs := Slots[Slot].AgeMs + ElapsedMs;
            END_IF;
            IF PastStart >= Slots[Slot].Counts OR Slots[Slot].AgeMs > MAX_AGE_MS THEN
                EndSlot(Slot := Slots[Slot], Totals := Totals);
            ELSIF PastStart >= 0 AND Running THEN
                Slots[Slot].Asking := TRUE;
                FOR Lane := Slots[Slot].FirstLane TO Slots[Slot].LastLane DO
                    Lanes[Lane].Wanted := TRUE;
                END_FOR;
            END_IF;
        END_IF;
    END_FOR;

    (* 5. Valves *)
    AnyHeld := FALSE;
    FOR Lane := 1 TO LaneCount DO
        IF Lanes[Lane].Wanted AND Lanes[Lane].WasWanted THEN
            Lanes[Lane].WantedMs := MIN(Lanes[Lane].WantedMs + ElapsedMs, MAX_ON_MS);
        ELSE
            Lanes[Lane].WantedMs := 0;
        END_IF;

        IF Lanes[Lane].IsOpen THEN
            Lanes[Lane].DutyLoad := Lanes[Lane].DutyLoad + (100 - DUTY_PERCENT) * ElapsedMs;
        ELSE
            Lanes[Lane].DutyLoad := MAX(Lanes[Lane].DutyLoad - DUTY_PERCENT * ElapsedMs, 0);
        END_IF;
        IF Lanes[Lane].DutyLoad = 0 THEN
            Lanes[Lane].Resting := FALSE;
        ELSIF Lanes[Lane].DutyLoad >= BURST_MS * (100 - DUTY_PERCENT) THEN
            Lanes[Lane].Resting := TRUE;
        END_IF;

        Held := Lanes[Lane].Resting OR Lanes[Lane].WantedMs >= MAX_ON_MS;
        AnyHeld := AnyHeld OR Held;
        Lanes[Lane].IsOpen := Lanes[Lane].Wanted AND NOT Held;
        Valves[Lane] := Lanes[Lane].IsOpen;
    END_FOR;
    FOR Slot := 0 TO 63 DO
        IF Slots[Slot].Asking THEN
            FOR Lane := Slots[Slot].FirstLane TO Slots[Slot].LastLane DO
                Slots[Slot].Opened := Slots[Slot].Opened OR Lanes[Lane].IsOpen;
            END_FOR;
        END_IF;
    END_FOR;

    (* 6. Values *)
    FOR I := 1 TO 4 DO
        Base := VALUE_BLOCK + 4 * (I - 1);
        Serial := WORD_TO_DINT(Registers[Base + 2]);
        Age := WORD_TO_DINT(Registers[Base + 3]);
        IF Serial <> Watches[I].Serial OR Age <> Watches[I].Age THEN
            Watches[I].Serial := Serial;
            Watches[I].Age := Age;
            Watches[I].UnchangedMs := 0;
        ELSE
            Watches[I].UnchangedMs := MIN(Watches[I].UnchangedMs + ElapsedMs, FROZEN_MS + 1);
        END_IF;
        Readings[I].Value :=
            SHL(WORD_TO_DWORD(Registers[Base]), 16) OR WORD_TO_DWORD(Registers[Base + 1]);
        Readings[I].Fresh := Alive AND Age <> NO_VALUE AND Age <= 10 * VALUE_MAX_AGE_S
            AND Watches[I].UnchangedMs <= FROZEN_MS;

        Base := ASSAY_BLOCK + 4 * (I - 1);
        Registers[Base] := DINT_TO_WORD(OresortHigh(Feed[I]));
        Registers[Base + 1] := DINT_TO_WORD(OresortLow(Feed[I]));
        Registers[Base + 2] := DINT_TO_WORD(OresortHigh(Tailings[I]));
        Registers[Base + 3] := DINT_TO_WORD(OresortLow(Tailings[I]));
    END_FOR;

    (* 7. Report *)
    SorterHealthy := Alive AND ServerHealthy AND AtRun;
    Registers[0] := 16#4F01;
    Registers[1] := DINT_TO_WORD(
        BOOL_TO_DINT(AtRun) + 2 * BOOL_TO_DINT(AtTest) + 4 * BOOL_TO_DINT(Running)
        + 8 * BOOL_TO_DINT(Alive) + 16 * BOOL_TO_DINT(NOT HasEncoder) + 32 * BOOL_TO_DINT(AnyHeld));
    Registers[2] := DINT_TO_WORD(Session);
    Registers[3] := DINT_TO_WORD(BatchDone);
    Registers[4] := DINT_TO_WORD(OresortHigh(ClockMs));
    Registers[5] := DINT_TO_WORD(OresortLow(ClockMs));
    Registers[6] := DINT_TO_WORD(OresortHigh(Position));
    Registers[7] := DINT_TO_WORD(OresortLow(Position));
    Registers[8] := DINT_TO_WORD(OresortHigh(Odometer));
    Registers[9] := DINT_TO_WORD(OresortLow(Odometer));
    Registers[10] := DINT_TO_WORD(LaneCount);
    Registers[11] := AirKpa;
    Registers[12] := DINT_TO_WORD(Totals.Fired);
    Registers[13] := DINT_TO_WORD(Totals.Late);
    Registers[14] := DINT_TO_WORD(Totals.Dropped);
    FOR I := 0 TO 7 DO
        Total := 0;
        FOR Slot := 8 * I + 7 TO 8 * I BY -1 DO
            Total := 4 * Total + Slots[Slot].State;
        END_FOR;
        Registers[15 + I] := DINT_TO_WORD(Total);
    END_FOR;
END_FUNCTION_BLOCK
