openapi: 3.1.0
info:
  title: Oresort
  version: "1"
  description: >
    What cameras and monitors call. docs/camera-protocol.md explains the clock and the stamps.
    An answer may gain fields.
paths:
  /api/v1/clock:
    get:
      summary: Read the server's monotonic clock
      security: [camera: []]
      responses:
        "200":
          description: The time
          content:
            application/json:
              schema:
                type: object
                required: [clock_id, time_us]
                properties:
                  clock_id: {type: string, description: Changes when the server restarts}
                  time_us: {type: integer}
        "401": {$ref: "#/components/responses/Error"}
  /api/v1/frames:
    post:
      summary: Inspect and store a JPEG, or a clip of froth
      description: The first four headers are the stamp, and go together or not at all.
      security: [camera: []]
      parameters:
        - {in: header, name: X-Boot-Id, schema: {$ref: "#/components/schemas/Word"}}
        - {in: header, name: X-Sequence, schema: {$ref: "#/components/schemas/Digits"}}
        - {in: header, name: X-Clock-Id, schema: {$ref: "#/components/schemas/Word"}}
        - {in: header, name: X-Captured-Us, schema: {$ref: "#/components/schemas/Digits"}}
        - {in: header, name: X-Readout-Us, schema: {type: string, pattern: "^[0-9]{1,6}$"}}
        - {in: header, name: X-Signal-Dbm, schema: {type: string, pattern: "^-?[0-9]{1,3}$"}}
        - {in: header, name: X-Dropped-Frames, schema: {$ref: "#/components/schemas/Digits"}}
        - {in: header, name: X-Reset-Cause, schema: {$ref: "#/components/schemas/Word"}}
        - {in: query, name: feed, description: For a clip, schema: {type: string}}
        - {in: query, name: tailings, description: For a clip, schema: {type: string}}
      requestBody:
        required: true
        description: Up to 64 MB and 200 megapixels. It is known by its content, whatever its type.
        content:
          image/jpeg:
            schema: {type: string, format: binary}
          application/octet-stream:
            schema: {type: string, format: binary, description: "A video, or a zip file of frames"}
          multipart/form-data:
            schema:
              type: object
              properties:
                file: {type: string, format: binary, description: "Any name; for a clip, repeated"}
      responses:
        "200":
          description: The result, by the task of the camera's model
          content:
            application/json:
              schema:
                type: object
                required: [id, task, width, height, stored, timed, blind, clock_id]
                properties:
                  id: {type: string}
                  width: {type: integer}
                  height: {type: integer}
                  stored: {type: boolean}
                  timed: {type: boolean}
                  blind: {enum: [null, dark, untimed, uncalibrated]}
                  clock_id: {type: string}
                oneOf:
                  - $ref: "#/components/schemas/Detect"
                  - $ref: "#/components/schemas/Classify"
                  - $ref: "#/components/schemas/Grade"
                  - $ref: "#/components/schemas/Scene"
        "400": {$ref: "#/components/responses/Error"}
        "401": {$ref: "#/components/responses/Error"}
        "413": {$ref: "#/components/responses/Error"}
        "429": {$ref: "#/components/responses/Error"}
        "503": {$ref: "#/components/responses/Error"}
  /api/v1/frames/{frame_id}.jpg:
    get:
      summary: A stored picture
      security: [login: []]
      parameters:
        - $ref: "#/components/parameters/FrameId"
        - {in: query, name: download, description: "The original, which may be a clip", schema: {type: string}}
      responses:
        "200": {description: As it was uploaded, content: {"*/*": {}}}
        "401": {$ref: "#/components/responses/Error"}
        "404": {$ref: "#/components/responses/Error"}
  /api/v1/frames/{frame_id}/thumbnail.jpg:
    get:
      summary: A stored picture, upright and at most 480 pixels long
      security: [login: []]
      parameters: [$ref: "#/components/parameters/FrameId"]
      responses:
        "200": {description: The picture, content: {image/jpeg: {}}}
        "401": {$ref: "#/components/responses/Error"}
        "404": {$ref: "#/components/responses/Error"}
  /api/v1/lines/{line}/{action}:
    post:
      summary: Arm or disarm a line, as an operator
      security: [{login: [], csrf: []}]
      parameters:
        - {in: path, name: line, required: true, schema: {type: string}, example: main}
        - {in: path, name: action, required: true, schema: {enum: [arm, disarm]}}
      responses:
        "200":
          description: The line's state
          content:
            application/json:
              schema:
                type: object
                required: [armed, problem]
                properties:
                  armed: {type: [boolean, "null"]}
                  problem: {type: [string, "null"], description: Why it cannot sort}
        "400": {$ref: "#/components/responses/Error"}
        "401": {$ref: "#/components/responses/Error"}
        "403": {$ref: "#/components/responses/Error"}
        "404": {$ref: "#/components/responses/Error"}
  /healthz:
    get:
      summary: Whether every line could sort a frame that came now
      responses:
        "200":
          description: It could
          content:
            application/json:
              schema: {type: object, required: [status], properties: {status: {const: ok}}}
        "503": {$ref: "#/components/responses/Error"}
  /metrics:
    get:
      summary: Metrics for Prometheus
      security: [metrics: []]
      responses:
        "200": {description: In its text format, content: {text/plain: {}}}
        "401": {$ref: "#/components/responses/Error"}
components:
  securitySchemes:
    camera: {type: http, scheme: bearer, description: From `oresort camera token`}
    metrics: {type: http, scheme: bearer, description: From `oresort metrics-token`}
    login: {type: apiKey, in: cookie, name: oresort, description: Set by the form at /login}
    csrf: {type: apiKey, in: header, name: X-CSRFToken, description: In each page's head}
  parameters:
    FrameId: {in: path, name: frame_id, required: true, schema: {type: string}}
  responses:
    Error:
      description: The cause and the remedy
      content:
        application/json:
          schema: {type: object, required: [error], properties: {error: {type: string}}}
  schemas:
    Word: {type: string, pattern: "^[A-Za-z0-9_-]{1,64}$"}
    Digits: {type: string, pattern: "^[0-9]{1,18}$"}
    Share: {type: number, minimum: 0, maximum: 1}
    Shares: {type: object, additionalProperties: {$ref: "#/components/schemas/Share"}}
    Pair: {type: array, items: {type: number}, minItems: 2, maxItems: 2}
    Outline: {type: array, items: {$ref: "#/components/schemas/Pair"}}
    Found:
      type: object
      required: [label, score, box]
      properties:
        label: {type: string}
        score: {$ref: "#/components/schemas/Share"}
        box:
          description: x0, y0, x1, y1, in pixels of the picture turned upright by its EXIF
          type: array
          items: {type: number, minimum: 0}
          minItems: 4
          maxItems: 4
    Detect:
      required: [detections]
      properties:
        task: {const: detect}
        detections: {type: array, items: {$ref: "#/components/schemas/Found"}}
    Classify:
      allOf: [$ref: "#/components/schemas/Found"]
      required: [scores]
      properties:
        task: {const: classify}
        scores: {$ref: "#/components/schemas/Shares"}
    Grade:
      required: [grade, interval, familiar, feed, tailings, frames]
      properties:
        task: {const: grade}
        grade: {type: number}
        interval: {$ref: "#/components/schemas/Pair"}
        familiar: {type: boolean}
        feed: {type: number}
        tailings: {type: number}
        frames: {type: integer}
    Scene:
      required: [objects, shares]
      properties:
        task: {const: scene}
        shares: {$ref: "#/components/schemas/Shares"}
        objects:
          type: array
          items:
            allOf: [$ref: "#/components/schemas/Found"]
            required: [outline, area_px, shares, patches, order, depth]
            properties:
              outline: {$ref: "#/components/schemas/Outline"}
              area_px: {type: integer}
              shares: {$ref: "#/components/schemas/Shares"}
              patches:
                type: array
                items:
                  type: object
                  required: [label, outline]
                  properties:
                    label: {type: string}
                    outline: {$ref: "#/components/schemas/Outline"}
              order: {type: integer, minimum: 1}
              depth: {type: [number, "null"]}
