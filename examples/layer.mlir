// A matmul and a softmax, which IREE makes two dispatches of.
func.func @layer(%a: tensor<1024x512xf16>, %b: tensor<512x2048xf16>) -> tensor<1024x2048xf32> {
  %zero = arith.constant 0.0 : f32
  %empty = tensor.empty() : tensor<1024x2048xf32>
  %init = linalg.fill ins(%zero : f32) outs(%empty : tensor<1024x2048xf32>) -> tensor<1024x2048xf32>
  %c = linalg.matmul ins(%a, %b : tensor<1024x512xf16>, tensor<512x2048xf16>)
         outs(%init : tensor<1024x2048xf32>) -> tensor<1024x2048xf32>
  %s = linalg.softmax dimension(1) ins(%c : tensor<1024x2048xf32>) outs(%empty : tensor<1024x2048xf32>) -> tensor<1024x2048xf32>
  return %s : tensor<1024x2048xf32>
}
